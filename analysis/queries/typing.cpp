#include "analysis/queries/typing.hpp"

#include "analysis/queries/written_structure.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>
#include <ranges>

namespace glslayout {
namespace {

using enum TokenKind;

bool isInComment(const SourceFile& file, std::uint32_t offset) {
    const std::vector<Span> comments = commentsIn(file, {std::max(offset, 1U) - 1, offset});
    if (comments.empty())
        return false;
    const std::string_view text = file.text(comments.back());
    const bool isClosed = text.starts_with("/*") && text.substr(2).ends_with("*/");
    return offset < comments.back().end || !isClosed;
}

/// Whether a place is on the same logical line as the last token before it.
bool continuesLine(const SourceFile& file, const Token& previous, std::uint32_t offset) {
    const std::uint32_t end = file.spanOf(previous).end;
    const std::string_view gap = file.text({end, std::max(end, offset)});
    const std::size_t lineEnd = gap.find_first_of("\r\n");
    return lineEnd == std::string_view::npos || (lineEnd > 0 && gap[lineEnd - 1] == '\\');
}

bool hasRivalDefinition(const TokenStream& stream, const Macro& macro) {
    return std::ranges::any_of(stream.files, [&](const SourcePtr& file) {
        return std::ranges::any_of(file->directives(), [&](std::uint32_t hash) {
            const std::span<const Token> line = file->directiveAt(hash);
            return isDefine(line) && line[1].text() == macro.name &&
                   macro.definition != Location{file.get(), file->spanOf(line[1])};
        });
    });
}

} // namespace

std::optional<Typing> typingAt(const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> tokens = file.tokens();
    Typing typing{{offset, offset}, file.tokensIn({0, offset}).size()};
    const Token* last = typing.index > 0 ? &tokens[typing.index - 1] : nullptr;
    const std::uint32_t end = last ? file.spanOf(*last).end : 0;
    if (last && offset <= end && isWord(last->kind)) {
        typing.word.begin = last->offset;
        --typing.index;
    } else if (last && offset <= end ? last->kind <= String : isInComment(file, offset)) {
        return std::nullopt;
    }
    typing.previous = typing.index > 0 ? &tokens[typing.index - 1] : nullptr;
    if (typing.previous && continuesLine(file, *typing.previous, typing.word.begin))
        typing.before = typing.previous;
    return typing;
}

std::span<const Token> directiveBefore(const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> before = file.tokensIn({0, offset});
    if (before.empty() || !continuesLine(file, before.back(), offset))
        return {};
    return directiveAround(file, before.back());
}

bool isAttributePlace(std::span<const Token> tokens, std::size_t index) {
    if (index == 0 || (tokens[index - 1].kind != LeftBracket && tokens[index - 1].kind != Comma))
        return false;
    for (--index; index > 0 && tokens[index].kind != Semicolon && tokens[index].kind != RightBracket; --index) {
        if (tokens[index].kind == LeftBracket)
            return tokens[index - 1].kind == LeftBracket;
    }
    return false;
}

const Macro* macroMeantBy(const TokenStream& stream, const SourceFile& file, const Token& word) {
    if (const std::vector<const Macro*> used = macrosAt(stream, file, word); !used.empty())
        return used.front();
    const auto newestFirst = std::views::reverse(stream.macros);
    const auto found = std::ranges::find(newestFirst, word.text(), &Macro::name);
    const Location place{&file, file.spanOf(word)};
    // A word that the preprocessor read and left alone is no macro there.
    if (found == newestFirst.end() || !stream.spelledFrom(file, word.offset).empty() ||
        std::ranges::count(stream.undefinedTests, place, &UndefinedTest::name) > 0)
        return nullptr;
    // Under the condition that makes this text active, another definition may be the one that holds.
    return isInactive(stream, file, word.offset) && hasRivalDefinition(stream, **found) ? nullptr : *found;
}

} // namespace glslayout
