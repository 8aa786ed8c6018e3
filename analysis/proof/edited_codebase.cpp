#include "analysis/proof/edited_codebase.hpp"

#include <algorithm>

namespace glslayout {

UnitPtr EditedCodebase::edited(const UnitPtr& original) {
    UnitPtr& unit = editedUnits_[original];
    if (!unit) {
        const bool isAffected =
            std::ranges::any_of(files_.byPath, [&](const auto& file) { return original->stream.findFile(file.first); });
        unit = isAffected ? analyseEdited(*original, files_) : original;
        originals_[unit.get()] = original.get();
    }
    return unit;
}

SourcePtr EditedCodebase::edited(SourcePtr file) const {
    return file ? files_.versionOf(file) : std::move(file);
}

Codebase::Readers EditedCodebase::readersOf(const SourceFile& file) {
    Readers readers = base_.readersOf(file);
    for (UnitPtr& unit : readers.units)
        unit = edited(unit);
    return readers;
}

SourcePtr EditedCodebase::findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                      bool isAngled) {
    return edited(base_.findInclude(*originals_.at(&unit), includer, name, isAngled));
}

std::vector<UnitPtr> EditedCodebase::otherStagesOf(const Unit& unit) {
    std::vector<UnitPtr> stages = base_.otherStagesOf(*originals_.at(&unit));
    for (UnitPtr& stage : stages)
        stage = edited(stage);
    return stages;
}

std::vector<SourcePtr> EditedCodebase::filesSpelling(std::string_view word, const SourceFile& near) {
    std::vector<SourcePtr> files = base_.filesSpelling(word, near);
    for (SourcePtr& file : files)
        file = edited(file);
    return files;
}

} // namespace glslayout
