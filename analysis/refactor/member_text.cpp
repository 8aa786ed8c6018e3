#include "analysis/refactor/member_text.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

bool isClosed(const TokenStream& stream, const Declaration& declaration) {
    return stream[declaration.range.end - 1].kind == TokenKind::Semicolon;
}

/// What separates a declaration from the one before it: a new line if it starts one, and else a space.
std::string separatorLike(const TokenStream& stream, const Declaration& declaration) {
    const std::optional<Location> text = stream.editableText(declaration.range);
    if (!text || !text->file->tokensIn(text->span).front().startsLine)
        return " ";
    return format("{}{}", lineEndOf(*text->file), indentationAt(*text->file, text->span.begin));
}

std::string joined(std::span<const std::string> declarations, std::string_view separator) {
    std::string text;
    for (const std::string& declaration : declarations)
        text.append(separator).append(declaration);
    return text;
}

std::optional<Edit> splitAfter(const TokenStream& stream, const Member& member,
                               std::span<const std::string> declarations) {
    const Declaration& declaration = *member.declaration;
    const std::optional<Location> head = writableText(stream, {declaration.range.begin, declaration.type.range.end});
    if (!head || declaration.type.record)
        return std::nullopt;
    const std::string separator = separatorLike(stream, declaration);
    const TokenIndex comma = member.declarator->range.end;
    return replaceTokens(stream, {comma, comma + 1},
                         format(";{}{}{}{}", joined(declarations, separator), separator, head->file->text(head->span),
                                stream[comma + 1].followsSpace ? "" : " "));
}

/// A declaration with the comments that belong to it. `previous` is where the last one, or the `{`, ended.
Span withComments(const SourceFile& file, Span text, std::uint32_t previous, bool hasOwnLine) {
    const std::string_view gap = file.text({previous, text.begin});
    const std::size_t comment = hasOwnLine ? gap.find('/') : std::string_view::npos;
    return {comment == std::string_view::npos ? text.begin : previous + static_cast<std::uint32_t>(comment),
            hasOwnLine ? *endOfTrailingComments(file, text.end) : text.end};
}

} // namespace

std::optional<Edit> insertMembers(const TokenStream& stream, const Record& record, const Member* previous,
                                  std::span<const std::string> declarations) {
    if (previous && previous->declarator != &previous->declaration->declarators.back())
        return splitAfter(stream, *previous, declarations);
    const Declaration& model = previous ? *previous->declaration : *record.syntax->members.front();
    const TokenIndex anchor = previous ? model.range.end - 1 : record.syntax->braces.begin;
    std::optional<Edit> edit = isClosed(stream, model) ? insertAfter(stream, anchor, "") : std::nullopt;
    if (!edit)
        return std::nullopt;
    const std::string separator = separatorLike(stream, model);
    Span& point = edit->location.span;
    if (const std::optional<std::uint32_t> end = endOfTrailingComments(*edit->location.file, point.end);
        end && separator != " ")
        point = {*end, *end};
    edit->text = joined(declarations, separator);
    return edit;
}

std::optional<Edit> retypeMember(const TokenStream& stream, const Member& member, const Type& type) {
    const Declaration& declaration = *member.declaration;
    if (declaration.declarators.size() != 1 || declaration.type.record)
        return std::nullopt;
    return replaceTokens(stream, {declaration.type.range.begin, member.declarator->range.end},
                         spell(type, member.name));
}

std::optional<std::vector<Edit>> reorderDeclarations(const TokenStream& stream, const Record& record,
                                                     std::span<const Declaration* const> order) {
    const std::optional<Location> braces = stream.editableText(record.syntax->braces);
    if (!braces || holdsDirective(*braces))
        return std::nullopt;
    const SourceFile& file = *braces->file;
    const std::span<const Declaration* const> written = record.syntax->members;
    std::unordered_map<const Declaration*, Span> spans;
    bool haveOwnLines = true;
    for (const Declaration* declaration : written) {
        const std::optional<Location> text = stream.editableText(declaration->range);
        if (!text || !isClosed(stream, *declaration))
            return std::nullopt;
        spans[declaration] = text->span;
        haveOwnLines &= endOfTrailingComments(file, text->span.end).has_value();
    }
    const std::uint32_t opened = braces->span.begin + 1;
    std::uint32_t previous = endOfTrailingComments(file, opened).value_or(opened);
    // Where members share a line, nothing says whose a comment is, and a `//` could swallow the next.
    const std::string_view inside = file.text({previous, braces->span.end});
    if (!haveOwnLines && (inside.find("//") != std::string_view::npos || inside.find("/*") != std::string_view::npos))
        return std::nullopt;

    for (const Declaration* declaration : written) {
        Span& span = spans[declaration];
        span = withComments(file, span, previous, haveOwnLines);
        previous = span.end;
    }
    std::vector<Edit> edits;
    for (std::size_t i = 0; i < written.size(); ++i) {
        if (order[i] != written[i])
            edits.push_back({{&file, spans[written[i]]}, std::string(file.text(spans[order[i]]))});
    }
    return edits;
}

} // namespace glslayout
