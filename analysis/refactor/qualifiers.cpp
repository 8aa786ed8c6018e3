#include "analysis/refactor/qualifiers.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

/// Where the lines of `#version` and `#extension` that open a file end.
std::optional<std::uint32_t> endOfOpeningDirectives(const SourceFile& file) {
    std::optional<std::uint32_t> end;
    std::size_t next = 0;
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> words = file.directiveAt(hash);
        if (hash != next || words.empty() || !isOneOf(words.front().text(), {"version", "extension"}))
            break;
        end = endOfTrailingComments(file, file.spanOf(words.back()).end);
        next = hash + 1 + words.size();
    }
    return end;
}

} // namespace

std::optional<Edit> writeQualifier(const TokenStream& stream, const Declaration& declaration,
                                   const LayoutQualifier* existing, const std::string& entry) {
    const Qualifiers& qualifiers = declaration.qualifiers;
    if (existing) {
        if (std::optional<Edit> edit = replaceTokens(stream, existing->range, entry))
            return edit;
        // The value alone may be a macro's argument.
        constexpr std::string_view sign = " = ";
        const std::size_t at = entry.find(sign);
        if (existing->value && at != std::string::npos) {
            if (std::optional<Edit> edit =
                    replaceTokens(stream, existing->value->range, entry.substr(at + sign.size())))
                return edit;
        }
    }
    if (qualifiers.layout.empty())
        return insertBefore(stream, qualifiers.range.begin, format("layout({}) ", entry));
    const TokenIndex close = qualifiers.layout.back().range.end;
    if (std::optional<Edit> edit =
            isJoinedByMacro(stream, close - 1) ? std::nullopt : insertAfter(stream, close - 1, ", " + entry))
        return edit;
    return insertAfter(stream, close, format(" layout({})", entry));
}

std::optional<Edit> removeQualifier(const TokenStream& stream, const LayoutQualifier& qualifier) {
    const TokenRange own = qualifier.range;
    if (stream[own.begin - 1].kind == TokenKind::Comma)
        return replaceTokens(stream, {own.begin - 1, own.end}, "");
    const bool isAlone = stream[own.end].kind != TokenKind::Comma;
    std::optional<Edit> edit = replaceTokens(stream, {isAlone ? own.begin - 2 : own.begin, own.end + 1}, "");
    if (edit && edit->location.file->text()[edit->location.span.end] == ' ')
        ++edit->location.span.end;
    return edit;
}

std::optional<Edit> requireExtension(const TokenStream& stream, const Declaration& user, std::string_view name) {
    const std::optional<Location> text = stream.editableText(user.range);
    const SourceFile& file = text ? *text->file : stream.root();
    const std::string directive = format("#extension {} : require", name);
    if (const std::optional<std::uint32_t> end = endOfOpeningDirectives(file))
        return Edit{{&file, {*end, *end}}, format("{}{}", lineEndOf(file), directive)};
    if (!text || !file.tokensIn(text->span).front().startsLine)
        return std::nullopt;
    const std::uint32_t start = text->span.begin;
    return Edit{{&file, {start, start}}, format("{}{}{}", directive, lineEndOf(file), indentationAt(file, start))};
}

} // namespace glslayout
