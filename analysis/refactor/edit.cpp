#include "analysis/refactor/edit.hpp"

#include <algorithm>
#include <tuple>

namespace glslayout {
namespace {

std::optional<Location> soleSpelling(const TokenStream& stream, TokenRange range) {
    const std::optional<Location> first = stream.spelledAt(range.begin);
    if (!first || first->file == stream.preamble.get() || stream.originOf(range.begin).kind == Origin::Kind::Source ||
        first->file != stream.expansions[stream.originOf(range.begin).expansion].file)
        return std::nullopt;
    const std::span<const Token> used = std::span(stream.tokens).subspan(range.begin, range.end - range.begin);
    const std::span<const Token> written = first->file->tokensIn({first->span.begin, UINT32_MAX});
    if (written.size() < used.size() ||
        !std::ranges::equal(used, written.first(used.size()), {}, &Token::spelling, &Token::spelling) ||
        std::ranges::count(stream.tokens, used.front().spelling, &Token::spelling) > 1)
        return std::nullopt;
    return Location{first->file, {first->span.begin, first->file->spanOf(used.back()).end}};
}

bool areInOneUse(const TokenStream& stream, TokenIndex token, TokenIndex other) {
    const Origin& origin = stream.originOf(token);
    return other < stream.tokens.size() && origin.kind != Origin::Kind::Source &&
           stream.originOf(other).kind != Origin::Kind::Source && stream.originOf(other).expansion == origin.expansion;
}

/// The point at one side of a token. A macro's use has sides too, at its first and its last token.
std::optional<Edit> insertBeside(const TokenStream& stream, TokenIndex token, bool isAfter, std::string text) {
    const Origin& origin = stream.originOf(token);
    const bool isAtSideOfUse =
        origin.kind != Origin::Kind::Source && !areInOneUse(stream, token, isAfter ? token + 1 : token - 1);
    const std::optional<Location> where =
        isAtSideOfUse ? stream.expansions[origin.expansion] : writableText(stream, {token, token + 1});
    if (!where || where->file == stream.preamble.get())
        return std::nullopt;
    const std::uint32_t point = isAfter ? where->span.end : where->span.begin;
    return Edit{{where->file, {point, point}}, std::move(text)};
}

} // namespace

std::optional<Location> writableText(const TokenStream& stream, TokenRange range) {
    const std::optional<Location> text = stream.editableText(range);
    return text || range.empty() ? text : soleSpelling(stream, range);
}

std::optional<Edit> replaceTokens(const TokenStream& stream, TokenRange range, std::string text) {
    const std::optional<Location> where = writableText(stream, range);
    if (!where || holdsDirective(*where))
        return std::nullopt;
    return Edit{*where, std::move(text)};
}

std::optional<Edit> insertBefore(const TokenStream& stream, TokenIndex token, std::string text) {
    return insertBeside(stream, token, false, std::move(text));
}

std::optional<Edit> insertAfter(const TokenStream& stream, TokenIndex token, std::string text) {
    return insertBeside(stream, token, true, std::move(text));
}

bool isJoinedByMacro(const TokenStream& stream, TokenIndex token) {
    if (!areInOneUse(stream, token, token + 1))
        return false;
    const std::optional<Location> spelled = stream.spelledAt(token);
    const std::span<const Token> rest =
        spelled ? spelled->file->tokensIn({spelled->span.end, UINT32_MAX}) : std::span<const Token>();
    return rest.empty() || rest.front().spelling != stream[token + 1].spelling;
}

bool sortEdits(std::vector<Edit>& edits) {
    std::ranges::stable_sort(edits, {},
                             [](const Edit& edit) { return std::tie(edit.location.file->path(), edit.location.span); });
    return std::ranges::adjacent_find(edits, [](const Edit& a, const Edit& b) {
               return a.location.file == b.location.file && b.location.span.begin < a.location.span.end;
           }) == edits.end();
}

std::string applyEdits(const SourceFile& file, std::vector<Edit> edits) {
    std::erase_if(edits, [&](const Edit& edit) { return edit.location.file->path() != file.path(); });
    sortEdits(edits);
    std::string text;
    std::uint32_t copied = 0;
    for (const Edit& edit : edits) {
        text.append(file.text({copied, edit.location.span.begin})).append(edit.text);
        copied = edit.location.span.end;
    }
    return text.append(file.text(), copied);
}

std::string_view lineEndOf(const SourceFile& file) {
    const LineIndex& lines = file.lines();
    return lines.count() > 1 ? file.text({lines.span(0).end, lines.span(1).begin}) : "\n";
}

std::string_view indentationAt(const SourceFile& file, std::uint32_t offset) {
    const std::string_view line = file.text(file.lines().span(file.lines().lineOf(offset)));
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::optional<std::uint32_t> endOfTrailingComments(const SourceFile& file, std::uint32_t offset) {
    const std::string_view text = file.text();
    std::size_t at = std::min(text.find_first_not_of(" \t", offset), text.size());
    while (text.substr(at).starts_with("/*")) {
        const std::size_t close = text.find("*/", at + 2);
        if (close == std::string_view::npos)
            return std::nullopt;
        at = std::min(text.find_first_not_of(" \t", close + 2), text.size());
    }
    const std::uint32_t end = file.lines().span(file.lines().lineOf(static_cast<std::uint32_t>(at))).end;
    const std::string_view rest = text.substr(at, end - at);
    if (rest.empty() || (rest.starts_with("//") && !rest.ends_with('\\')))
        return end;
    return std::nullopt;
}

bool holdsDirective(const Location& location) {
    return std::ranges::any_of(location.file->tokensIn(location.span),
                               [](const Token& token) { return token.kind == TokenKind::Hash && token.startsLine; });
}

} // namespace glslayout
