#include "analysis/queries/written_text.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {

using enum TokenKind;

const Token* wordAt(const SourceFile& file, std::uint32_t offset) {
    const Token* token = file.tokenAt(offset);
    return token && isWord(token->kind) ? token : nullptr;
}

Location placeOfName(const TokenStream& stream, TokenIndex token) {
    const std::optional<Location> spelled = stream.spelledAt(token);
    return spelled && spelled->file != stream.preamble.get() ? *spelled : stream.locate(token);
}

std::span<const Token> directiveAround(const SourceFile& file, const Token& token) {
    const auto index = static_cast<std::uint32_t>(&token - file.tokens().data());
    const auto next = std::ranges::lower_bound(file.directives(), index);
    if (next == file.directives().begin())
        return {};
    const std::span<const Token> directive = file.directiveAt(next[-1]);
    return index <= next[-1] + directive.size() ? directive : std::span<const Token>();
}

bool isDefine(std::span<const Token> directive) {
    return directive.size() > 1 && directive[0].text() == "define";
}

bool isMacroParameter(std::span<const Token> define, const Token& word) {
    if (define.size() < 3 || define[2].kind != LeftParen || define[2].followsSpace || &word == &define[1])
        return false;
    const auto close = std::ranges::find(define, RightParen, &Token::kind);
    return std::find_if(define.begin() + 2, close, [&](const Token& token) { return token.name() == word.name(); }) !=
           close;
}

bool mayNameSomething(const SourceFile& file, const Token& word) {
    const std::span<const Token> directive = directiveAround(file, word);
    if (directive.empty())
        return true;
    if (&word == directive.data())
        return false;
    if (isDefine(directive))
        return !isMacroParameter(directive, word);
    return isOneOf(directive[0].text(), {"if", "ifdef", "ifndef", "elif", "undef", "line"});
}

bool isInactive(const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    return std::ranges::any_of(stream.inactiveRegions, [&](const Location& region) {
        return region.file == &file && region.span.contains(offset);
    });
}

bool isLayoutQualifierPlace(std::span<const Token> tokens, std::size_t index) {
    if (index == 0 || (tokens[index - 1].kind != LeftParen && tokens[index - 1].kind != Comma))
        return false;
    int depth = 0;
    for (--index; index > 0 && tokens[index].kind != Semicolon && tokens[index].kind != LeftBrace; --index) {
        depth += int{tokens[index].kind == RightParen} - int{tokens[index].kind == LeftParen};
        if (depth < 0)
            return tokens[index - 1].kind == Layout;
    }
    return false;
}

std::vector<const Macro*> macrosAt(const TokenStream& stream, const SourceFile& file, const Token& word) {
    const Location place{&file, file.spanOf(word)};
    std::vector<const Macro*> found;
    for (const Macro* macro : stream.macros) {
        if (macro->definition == place)
            return {macro};
    }
    for (const MacroMention& mention : stream.macroMentions) {
        if (mention.location == place && std::ranges::find(found, mention.macro) == found.end())
            found.push_back(mention.macro);
    }
    return found;
}

} // namespace glslayout
