#include "analysis/dialects/unread_strings.hpp"

#include "analysis/dialects/embedded_shaders.hpp"

#include <algorithm>

namespace glslayout {

std::optional<std::string> findInUnreadString(const SourceFile& section, std::string_view name, LookUps lookUps) {
    const std::optional<StringSyntax> syntax = stringSyntaxOf(section.name().substr(section.name().rfind('.') + 1));
    if (!syntax || section.parts().empty())
        return std::nullopt;
    const auto host = std::make_shared<const SourceFile>(section.path(), section.text());
    const std::vector<Section> sections = embeddedShadersOf(host, *syntax);
    for (const HostString& string : hostStringsOf(host->text(), *syntax)) {
        const auto isMadeOfIt = [&](const Section& other) { return other.file->parts().front().touches(string.span); };
        std::string text(host->text(string.span));
        const bool isCode = text.find_first_of(";{#") != std::string::npos;
        const bool isLookUp = lookUps == LookUps::Count && text.find(' ') == std::string::npos;
        if (!(isCode || isLookUp) || text.find(name) == std::string::npos || std::ranges::any_of(sections, isMadeOfIt))
            continue;
        for (const Span hole : string.holes)
            text.replace(hole.begin - string.span.begin, hole.size(), hole.size(), ' ');
        const SourceFile piece("", std::move(text));
        if (const auto word = std::ranges::find(piece.tokens(), name, &Token::text); word != piece.tokens().end())
            return fileAndLine({host.get(), {string.span.begin + word->offset, string.span.end}});
    }
    return std::nullopt;
}

} // namespace glslayout
