#include "analysis/queries/comments.hpp"

#include "analysis/queries/declaration_text.hpp"
#include "analysis/queries/occurrences.hpp"
#include "analysis/queries/written_structure.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

constexpr std::size_t mostLines = 24;
constexpr std::size_t longestLine = 240;

std::uint32_t columnOf(const LineIndex& lines, std::uint32_t offset) {
    const std::uint32_t start = lines.span(lines.lineOf(offset)).begin;
    return offset - start;
}

/// They are on lines of their own, with no blank line among them.
std::vector<Span> commentsAbove(const SourceFile& file, const Token& first) {
    const LineIndex& lines = file.lines();
    const bool startsFile = &first == file.tokens().data();
    const std::uint32_t gapStart = startsFile ? 0 : file.spanOf((&first)[-1]).end;
    std::vector<Span> comments = commentsIn(file, {gapStart, first.offset});
    auto top = comments.end();
    for (std::uint32_t below = first.offset; top != comments.begin(); below = (--top)->begin) {
        const Span comment = top[-1];
        // One that is indented further carries on the comment at the end of the line before.
        const bool belongsToPrevious =
            !startsFile && (lines.lineOf(comment.begin) == lines.lineOf(gapStart) ||
                            columnOf(lines, comment.begin) > columnOf(lines, first.offset) + 4);
        if (belongsToPrevious || lines.lineOf(comment.end) + 1 < lines.lineOf(below))
            break;
    }
    return {top, comments.end()};
}

std::optional<Span> commentBehind(const SourceFile& file, const Token& last) {
    const Token* end = file.tokens().data() + file.tokens().size();
    const Token* next = &last + 1;
    if (next != end && next->kind == TokenKind::Comma)
        ++next;
    if (next != end && !next->startsLine)
        return std::nullopt;
    const Span line = file.lines().span(file.lines().lineOf(last.offset));
    const std::vector<Span> comments = commentsIn(file, {file.spanOf(next[-1]).end, line.end});
    return comments.empty() ? std::nullopt : std::optional(comments.front());
}

/// Empty for a line that only rules others off, or that is an instruction to us.
std::string_view withoutMarks(std::string_view line) {
    const std::size_t begin = line.find_first_not_of(" \t/*!<");
    if (begin == std::string_view::npos)
        return {};
    line = line.substr(begin, line.find_last_not_of(" \t\r") + 1 - begin);
    if (line.ends_with("*/"))
        line = line.substr(0, line.find_last_not_of(" \t*", line.size() - 2) + 1);
    const bool hasWords = std::ranges::any_of(line, [](char c) { return isWordCharacter(c) || (c & 0x80) != 0; });
    return hasWords && !line.starts_with("glslayout:") ? line : "";
}

std::string commentAround(const SourceFile& file, const Token& first, const Token& last) {
    std::vector<Span> comments = commentsAbove(file, first);
    if (file.lines().lineOf(first.offset) == file.lines().lineOf(last.offset)) {
        if (const std::optional<Span> behind = commentBehind(file, last))
            comments.push_back(*behind);
    }
    std::string text;
    std::size_t lineCount = 0;
    for (const Span comment : comments) {
        forEachPart(std::string_view(file.code()).substr(comment.begin, comment.size()), '\n',
                    [&](std::string_view line) {
                        line = withoutMarks(line);
                        if (!line.empty() && ++lineCount <= mostLines + 1)
                            appendItem(text, "\n", lineCount > mostLines ? "..." : shortened(line, longestLine));
                    });
    }
    std::ranges::replace(text, '\t', ' ');
    return text;
}

std::string commentOn(const TokenStream& stream, const Declaration& declaration) {
    const Location first = stream.sourceOf(declaration.range.begin);
    const Location last = stream.sourceOf(declaration.range.end - 1);
    if (first.file != last.file || last.span.end <= first.span.begin)
        return {};
    const std::span<const Token> tokens = first.file->tokensIn({first.span.begin, last.span.end});
    return tokens.empty() ? "" : commentAround(*first.file, tokens.front(), tokens.back());
}

} // namespace

std::string commentOn(const Unit& unit, const Symbol& symbol) {
    if (!symbol.declaration || symbol.declaration->range.empty())
        return {};
    std::string comment = commentOn(unit.stream, *symbol.declaration);
    if (!comment.empty() || !symbol.asFunction())
        return comment;
    const auto first = std::ranges::find(unit.globals.mentions, &symbol, &Mention::symbol);
    const Declaration* prototype =
        first == unit.globals.mentions.end() ? nullptr : globalDeclarationAround(unit, first->token);
    return prototype ? commentOn(unit.stream, *prototype) : "";
}

std::string commentOn(const Macro& macro) {
    const SourceFile& file = *macro.definition.file;
    const std::span<const Token> directive = directiveAround(file, file.tokensIn(macro.definition.span).front());
    return commentAround(file, directive.data()[-1], directive.back());
}

} // namespace glslayout
