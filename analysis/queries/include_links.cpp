#include "analysis/queries/include_links.hpp"

#include "analysis/dialects/written_includes.hpp"
#include "analysis/preprocessor/preprocessor.hpp"

#include <map>

namespace glslayout {

std::vector<IncludeLink> includeLinksOf(const FileView& view, IncludeResolver& resolver) {
    const SourceFile& file = *view.file;
    std::map<Span, const SourceFile*> active;
    for (const Include& include : view.unit->stream.includes) {
        if (include.location.file == &file)
            active.emplace(include.location.span, include.file);
    }
    std::vector<IncludeLink> links;
    for (const std::uint32_t hash : file.directives()) {
        const std::optional<IncludeName> name = includeNameOf(file, file.directiveAt(hash));
        if (!name)
            continue;
        const auto read = active.find(name->span);
        const SourcePtr unread =
            read == active.end() ? resolver.resolve(file, name->text, name->isAngled).file : nullptr;
        // A block of the same file is included by its name, and is no file to open.
        if (const SourceFile* target = read == active.end() ? unread.get() : read->second;
            target && target->path() != file.path())
            links.push_back({writtenSpanOf(file, name->span), target->path()});
    }
    return links;
}

} // namespace glslayout
