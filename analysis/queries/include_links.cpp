#include "analysis/queries/include_links.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/queries/written_structure.hpp"

#include <map>

namespace glslayout {
namespace {

/// An engine's own marker, such as `@include "a.glsl"`, is read as an `#include` of the name or of its tail.
std::optional<Span> writtenSpanOf(const SourceFile& file, const IncludeName& name) {
    if (isAsWritten(file, name.span))
        return Span{name.span.begin + 1, name.span.end - 1};
    const Span line = file.lines().span(file.lines().lineOf(name.span.begin));
    const std::size_t found = file.text(line).rfind(name.text);
    if (found == std::string_view::npos)
        return std::nullopt;
    const std::size_t begin = file.text(line).substr(0, found).find_last_of("\"'< \t") + 1;
    return Span{line.begin + static_cast<std::uint32_t>(begin),
                line.begin + static_cast<std::uint32_t>(found + name.text.size())};
}

} // namespace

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
        const std::optional<Span> span = name ? writtenSpanOf(file, *name) : std::nullopt;
        if (!span)
            continue;
        const auto read = active.find(name->span);
        const SourcePtr unread =
            read == active.end() ? resolver.resolve(file, name->text, name->isAngled).file : nullptr;
        // A block of the same file is included by its name, and is no file to open.
        if (const SourceFile* target = read == active.end() ? unread.get() : read->second;
            target && target->path() != file.path())
            links.push_back({*span, target->path()});
    }
    return links;
}

} // namespace glslayout
