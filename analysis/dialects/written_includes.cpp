#include "analysis/dialects/written_includes.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

std::string_view leadingName(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\''))
        return text.substr(1, text.find(text.front(), 1) - 1);
    text.remove_prefix(std::min(text.find_first_not_of(":< \t"), text.size()));
    return text.substr(0, text.find_first_of(" \t;]>"));
}

std::string withShaderExtension(std::string_view name) {
    const bool hasExtension = name.substr(name.find_last_of("/\\") + 1).find('.') != std::string_view::npos;
    return format("{}{}", name, hasExtension ? "" : ".glsl");
}

std::vector<std::string_view> bareIncludesOf(const SourceFile& file) {
    std::vector<std::string_view> names;
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> directive = file.directiveAt(hash);
        if (directive.size() < 2 || directive[0].text() != "include" || includeNameOf(file, directive))
            continue;
        const std::string_view rest = std::string_view(file.code()).substr(directive[1].offset);
        const std::string_view name = leadingName(rest.substr(0, rest.find_first_of("\r\n")));
        // A plain word may be a macro, and a quote or bracket that is not closed is a slip.
        if (name.find_first_of("./") != std::string_view::npos && rest.front() != '"' && rest.front() != '<')
            names.push_back(name);
    }
    return names;
}

std::string standInFor(std::string_view name, std::size_t lineLength) {
    constexpr std::size_t frame = std::string_view("#include\"\"").size();
    const std::size_t room = std::max(lineLength, frame) - frame;
    return std::string(name.substr(name.size() - std::min(room, name.size())));
}

Span writtenSpanOf(const SourceFile& file, Span quoted) {
    const Span inner{quoted.begin + 1, quoted.end - 1};
    const std::string_view name = std::string_view(file.code()).substr(inner.begin, inner.size());
    if (file.text(inner) == name && file.text()[quoted.begin] == file.code()[quoted.begin])
        return inner;
    const Span line = file.lines().span(file.lines().lineOf(inner.begin));
    const std::string_view tail = name.substr(std::min<std::size_t>(name.size(), 1));
    const std::size_t found = file.text(line).rfind(tail);
    if (found == std::string_view::npos)
        return inner;
    const std::size_t begin = file.text(line).substr(0, found).find_last_of("\"'< \t") + 1;
    return {line.begin + static_cast<std::uint32_t>(begin),
            line.begin + static_cast<std::uint32_t>(found + tail.size())};
}

std::string_view writtenNameOf(const Include& include) {
    return include.location.file->text(writtenSpanOf(*include.location.file, include.location.span));
}

std::string whyNotIncluded(const Include& include) {
    return format("cannot include `{}`: {}", writtenNameOf(include), include.failure);
}

} // namespace glslayout
