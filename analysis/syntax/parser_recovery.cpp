// Error recovery: where a bracket closes or should have closed, and where parsing resumes.

#include "analysis/syntax/parser.hpp"

namespace glslayout {

using enum TokenKind;

/// Just past the bracket that closes the `(` or `[` at `open`. An unclosed one ends at the next brace or `;`.
TokenIndex Parser::endOfGroup(TokenIndex open) const {
    int depth = 0;
    for (TokenIndex index = open; index < end_; ++index) {
        const TokenKind kind = tokens_[index].kind;
        if (kind == LeftParen || kind == LeftBracket)
            ++depth;
        else if ((kind == RightParen || kind == RightBracket) && --depth == 0)
            return index + 1;
        else if (kind == Semicolon || opensBraces(kind) || kind == RightBrace || depth > int{limits::nesting})
            return index;
    }
    return end_;
}

/// The `}` of a struct or block. Members hold no braces, so a `{` shows that it is missing.
TokenIndex Parser::endOfMembers(TokenIndex open, bool& isClosed) const {
    int depth = 1;
    TokenIndex index = open + 1;
    for (; index < end_; ++index) {
        const TokenKind kind = tokens_[index].kind;
        if (kind == RightBrace && --depth == 0) {
            isClosed = true;
            return index;
        }
        if (kind == LeftBrace) {
            // The exception: a heap block may declare a nameless block in place.
            if (tokens_[index - 1].kind != Buffer && tokens_[index - 1].kind != Uniform)
                break;
            ++depth;
        }
    }
    // Stop before the start of the declaration that owns this `{`.
    while (index < end_ && index > open + 1 && tokens_[index - 1].kind != Semicolon)
        --index;
    return endOfUnclosed(open, index);
}

TokenIndex Parser::endOfBody(TokenIndex open) const {
    int depth = 0;
    TokenIndex index = open;
    for (; index < end_; ++index) {
        const Token& token = tokens_[index];
        if (token.kind == LeftBrace)
            ++depth;
        else if (token.kind == RightBrace && --depth == 0)
            return index + 1;
        else if (token.startsLine && startsGlobalDeclaration(index))
            break;
    }
    // Otherwise each of these braces would start a search of the same text.
    if (depth > int{limits::nesting})
        return index;
    const TokenIndex end = endOfUnclosed(open, index);
    return end + TokenIndex{tokenAt(end).kind == RightBrace};
}

/// Indentation is the only clue to a missing bracket: it is assumed to come before the next unindented line.
TokenIndex Parser::endOfUnclosed(TokenIndex open, TokenIndex limit) const {
    TokenIndex index = open + 1;
    while (index < limit && (!tokens_[index].atMargin || tokens_[index].kind == LeftBrace))
        ++index;
    return index;
}

/// Whether a block, a layout or a function definition starts here. None of them can be inside a function.
bool Parser::startsGlobalDeclaration(TokenIndex index) const {
    const TokenKind first = tokens_[index].kind;
    const TokenKind second = tokenAt(index + 1).kind;
    if (first == Layout)
        return second == LeftParen;
    if (first == Uniform || first == Buffer)
        return second == Identifier && !tokenAt(index + 1).startsLine;
    return first == Identifier && second == Identifier && tokenAt(index + 2).kind == LeftParen &&
           opensBraces(tokenAt(endOfGroup(index + 2)).kind);
}

void Parser::skipAttributes() {
    while (at(LeftBracket) && peek(1).kind == LeftBracket)
        at_ = endOfGroup(at_);
}

/// Skips at least one token, up to the next `;` or line. At global scope, braces on the way are skipped whole.
void Parser::skipRestOfLine(Place place) {
    while (!atEnd() && !accept(Semicolon)) {
        at_ = at(LeftBrace) && place == Place::Global ? endOfBody(at_) : at_ + 1;
        const bool atBrace = at(LeftBrace) || at(RightBrace);
        if (place == Place::Global ? peek().startsLine && !at(LeftBrace) : peek().startsLine || atBrace)
            return;
    }
}

void Parser::giveUpOnNesting() {
    if (tree_.tooDeep == noToken)
        tree_.tooDeep = at_;
    tree_.hasErrors = true;
    at_ = end_;
}

} // namespace glslayout
