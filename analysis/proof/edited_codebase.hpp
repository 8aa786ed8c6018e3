#pragma once

#include "analysis/queries/codebase.hpp"
#include "analysis/refactor/edited_unit.hpp"

namespace glslayout {

/// A codebase as it would be with new versions of some files, whose includes have not changed.
class EditedCodebase final : public Codebase {
public:
    EditedCodebase(Codebase& base, EditedFiles files) : base_(base), files_(std::move(files)) {}

    /// What a unit of the base becomes. That is the same unit if it reads none of the files.
    UnitPtr edited(const UnitPtr& original);

    Readers readersOf(const SourceFile& file) override;
    SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name, bool isAngled) override;
    std::vector<UnitPtr> otherStagesOf(const Unit& unit) override;
    std::vector<SourcePtr> filesSpelling(std::string_view word, const SourceFile& near) override;
    bool isIncludedByHost(const SourceFile& file) override { return base_.isIncludedByHost(file); }
    std::vector<SourcePtr> hostFilesSpelling(std::string_view word, const SourceFile& near) override {
        return base_.hostFilesSpelling(word, near);
    }
    std::optional<std::size_t> countCompileErrors(const Unit& unit) override { return base_.countCompileErrors(unit); }

private:
    SourcePtr edited(SourcePtr file) const;

    Codebase& base_;
    EditedFiles files_;
    std::map<UnitPtr, UnitPtr> editedUnits_;
    std::map<const Unit*, const Unit*> originals_;
};

} // namespace glslayout
