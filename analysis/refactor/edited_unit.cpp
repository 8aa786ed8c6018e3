#include "analysis/refactor/edited_unit.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/refactor/edit.hpp"

#include <algorithm>

namespace glslayout {
namespace {

class EditedFiles final : public IncludeResolver {
public:
    EditedFiles(const TokenStream& stream, const std::vector<Edit>& edits) : stream_(stream) {
        for (const SourcePtr& file : stream.files) {
            const bool isEdited =
                std::ranges::any_of(edits, [&](const Edit& edit) { return edit.location.file == file.get(); });
            versions_[file.get()] =
                isEdited ? std::make_shared<const SourceFile>(file->path(), applyEdits(*file, edits)) : file;
        }
    }

    const SourcePtr& root() const { return versions_.at(&stream_.root()); }

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool wantsAngled) override {
        for (const Include& include : stream_.includes) {
            if (include.file && include.name == name && isAngled(include) == wantsAngled &&
                include.location.file->path() == includer.path())
                return {versions_.at(include.file)};
        }
        return {.failure = "no such file"};
    }

private:
    const TokenStream& stream_;
    std::map<const SourceFile*, SourcePtr> versions_;
};

} // namespace

UnitPtr analyseEdited(const Unit& unit, const std::vector<Edit>& edits) {
    EditedFiles files(unit.stream, edits);
    return analyse(files.root(), unit.options, files);
}

} // namespace glslayout
