#include "analysis/refactor/edited_unit.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/refactor/edit.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

class SameIncludes final : public IncludeResolver {
public:
    SameIncludes(const TokenStream& stream, const EditedFiles& edited) {
        for (const SourcePtr& file : stream.files)
            versions_[file.get()] = edited.versionOf(file);
        for (const Include& include : stream.includes)
            includes_.try_emplace({include.location.file->path(), include.name, isAngled(include)}, &include);
    }

    const SourcePtr& versionOf(const SourceFile& file) const { return versions_.at(&file); }

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool wantsAngled) override {
        const auto found = includes_.find({includer.path(), name, wantsAngled});
        if (found == includes_.end() || !found->second->file)
            return {.failure = "no such file"};
        return {.file = versionOf(*found->second->file), .rivals = found->second->rivals};
    }

private:
    std::map<const SourceFile*, SourcePtr> versions_;
    std::map<std::tuple<std::string_view, std::string_view, bool>, const Include*> includes_;
};

} // namespace

void EditedFiles::apply(std::vector<Edit> edits) {
    sortEdits(edits);
    std::for_each(edits.rbegin(), edits.rend(), [&](const Edit& edit) {
        steps_.push_back({edit.location.file->path(), edit.location.span, edit.text});
    });
    std::set<std::string_view> done;
    for (const Edit& edit : edits) {
        const SourceFile& file = *edit.location.file;
        if (done.insert(file.path()).second)
            byPath[file.path()] = std::make_shared<const SourceFile>(file.path(), applyEdits(file, edits));
    }
}

SourcePtr EditedFiles::versionOf(const SourcePtr& file) const {
    const auto whole = byPath.find(file->path());
    if (whole == byPath.end() || file->parts().empty())
        return whole == byPath.end() ? file : whole->second;

    std::string code = file->code();
    std::vector<Span> parts(file->parts().begin(), file->parts().end());
    for (const Step& step : steps_) {
        const Span span = step.span;
        if (step.path != file->path() || span.begin > code.size())
            continue;
        const bool isInside =
            std::ranges::any_of(parts, [&](Span part) { return part.begin <= span.begin && span.end <= part.end; });
        std::string text = step.text;
        std::ranges::replace_if(text, [&](char character) { return !isInside && character != '\n'; }, ' ');
        code.replace(span.begin, span.size(), text);
        // Unsigned arithmetic wraps, so this serves a text that shrinks too.
        const auto growth = static_cast<std::uint32_t>(text.size()) - span.size();
        for (Span& part : parts) {
            part.end += part.end >= span.end ? growth : 0;
            part.begin += part.begin > span.begin ? growth : 0;
        }
    }
    return std::make_shared<const SourceFile>(whole->second, std::move(code), std::move(parts));
}

EditedFiles filesAfter(const std::vector<Edit>& edits) {
    EditedFiles files;
    files.apply(edits);
    return files;
}

UnitPtr analyseEdited(const Unit& unit, const EditedFiles& files) {
    SameIncludes resolver(unit.stream, files);
    return analyse(resolver.versionOf(unit.stream.root()), unit.options, resolver);
}

} // namespace glslayout
