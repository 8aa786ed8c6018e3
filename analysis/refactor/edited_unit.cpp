#include "analysis/refactor/edited_unit.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/refactor/edit.hpp"

namespace glslayout {
namespace {

class SameIncludes final : public IncludeResolver {
public:
    SameIncludes(const TokenStream& stream, const EditedFiles& edited) : versions_(edited) {
        for (const SourcePtr& file : stream.files)
            versions_.emplace(file->path(), file);
        for (const Include& include : stream.includes)
            includes_.try_emplace({include.location.file->path(), include.name, isAngled(include)}, &include);
    }

    const SourcePtr& versionOf(const SourceFile& file) const { return versions_.at(file.path()); }

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool wantsAngled) override {
        const auto found = includes_.find({includer.path(), name, wantsAngled});
        if (found == includes_.end() || !found->second->file)
            return {.failure = "no such file"};
        return {.file = versionOf(*found->second->file), .rivals = found->second->rivals};
    }

private:
    EditedFiles versions_;
    std::map<std::tuple<std::string_view, std::string_view, bool>, const Include*> includes_;
};

} // namespace

EditedFiles filesAfter(const std::vector<Edit>& edits) {
    EditedFiles files;
    for (const Edit& edit : edits) {
        const SourceFile& file = *edit.location.file;
        if (!files.contains(file.path()))
            files[file.path()] = std::make_shared<const SourceFile>(file.path(), applyEdits(file, edits));
    }
    return files;
}

UnitPtr analyseEdited(const Unit& unit, const EditedFiles& files) {
    SameIncludes resolver(unit.stream, files);
    return analyse(resolver.versionOf(unit.stream.root()), unit.options, resolver);
}

} // namespace glslayout
