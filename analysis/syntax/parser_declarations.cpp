#include "analysis/syntax/parse.hpp"
#include "analysis/syntax/parser.hpp"

namespace glslayout {

using enum TokenKind;

SyntaxTree parseDeclarations(const TokenStream& stream) {
    return Parser(stream, {0, static_cast<TokenIndex>(stream.tokens.size() - 1)}).parseDeclarations();
}

SyntaxTree Parser::parseDeclarations() {
    TokenIndex leftover = noToken;
    while (!atEnd()) {
        if (accept(Semicolon))
            continue;
        Declaration* declaration = parseDeclaration(Place::Global);
        // An unfinished line just above `buffer Name {` may be its qualifiers.
        if (leftover != noToken && declaration->type.record && declaration->qualifiers.layout.empty())
            declaration->qualifiers.unreadable = leftover;
        const TokenKind last = tokens_[at_ - 1].kind;
        leftover =
            declaration->isBroken && last != Semicolon && last != RightBrace ? declaration->range.begin : noToken;
        tree_.declarations.push_back(declaration);
    }
    return std::move(tree_);
}

Declaration* Parser::parseDeclaration(Place place) {
    auto* declaration = tree_.arena.make<Declaration>();
    declaration->range.begin = at_;
    skipAttributes();
    const bool isPrecision = accept(Precision);
    declaration->qualifiers = parseQualifiers();
    declaration->type = parseType(declaration->qualifiers, place);
    const bool hasType = declaration->type.name || declaration->type.record;
    if (hasType && !isPrecision)
        parseDeclarators(*declaration, place);

    if (declaration->declarators.size() == 1 && at(LeftParen) && place != Place::Member && place != Place::Parameter) {
        parseFunction(*declaration);
    } else if (declaration->declarators.empty() && place != Place::Parameter) {
        const bool standsAlone = declaration->type.record || (at(Semicolon) && !declaration->qualifiers.range.empty());
        declaration->isBroken |= place == Place::Member || !standsAlone;
    }
    if (declaration->body.empty() && place != Place::Parameter)
        finishDeclaration(*declaration, place);
    declaration->range.end = at_;
    tree_.hasErrors |= declaration->isBroken;
    return declaration;
}

void Parser::finishDeclaration(Declaration& declaration, Place place) {
    if (accept(Semicolon))
        return;
    tree_.hasErrors = true;
    const bool hasProgressed = at_ > declaration.range.begin;
    const bool startsNext = isWord(peek().kind) && (peek().startsLine || place == Place::Member);
    if (hasProgressed && (startsNext || at(RightBrace) || atEnd()))
        return;
    declaration.isBroken = true;
    skipRestOfLine(place);
}

Qualifiers Parser::parseQualifiers() {
    Qualifiers qualifiers{.range = {at_, at_}};
    const std::size_t first = layout_.size();
    while (true) {
        const TokenIndex token = at_;
        const TokenKind kind = peek().kind;
        if (kind == Identifier && endOfUndefinedQualifier() != noToken) {
            at_ = endOfUndefinedQualifier();
            qualifiers.unreadable = token;
        } else if (kind == Layout && peek(1).kind == LeftParen) {
            if (!parseLayoutList())
                qualifiers.unreadable = token;
        } else if (kind == CallQualifier && peek(1).kind == LeftParen) {
            at_ = endOfGroup(at_ + 1);
        } else if (atQualifier(layout_.size() > first)) {
            ++at_;
            if (kind == Layout) {
                qualifiers.unreadable = token;
            } else if (kind < OtherQualifier && (kind != Const || qualifiers.storage == End)) {
                // Two storage qualifiers in a row mean an unfinished line followed by a new declaration.
                if (qualifiers.storage >= Uniform && qualifiers.storage <= Shared)
                    qualifiers.unreadable = qualifiers.storageToken;
                qualifiers.storage = kind;
                qualifiers.storageToken = token;
            }
        } else {
            break;
        }
    }
    qualifiers.range.end = at_;
    qualifiers.layout = tree_.arena.popList(layout_, first);
    return qualifiers;
}

/// Tells `buffer Name` from a variable that is called `buffer`.
bool Parser::atQualifier(bool followsLayout) const {
    const TokenKind next = peek(1).kind;
    return isQualifier(peek().kind) && (isWord(next) || next == LeftBrace || (next == Semicolon && followsLayout));
}

/// The end of an undefined macro used as a qualifier, such as `BINDING(0)`, if a real qualifier follows on its line.
TokenIndex Parser::endOfUndefinedQualifier() const {
    const TokenIndex end = peek(1).kind == LeftParen ? endOfGroup(at_ + 1) : at_ + 1;
    const Token& next = tokenAt(end);
    const Token& afterNext = tokenAt(end + 1);
    const bool isFollowed = isQualifier(next.kind) && !next.startsLine &&
                            ((isWord(afterNext.kind) && !afterNext.startsLine) || next.kind == Layout);
    return isFollowed ? end : noToken;
}

bool Parser::parseLayoutList() {
    at_ += 2;
    bool isReadable = true;
    do {
        if (!at(Identifier) && !at(Shared))
            return expect(RightParen) && isReadable;
        LayoutQualifier qualifier{.name = at_++};
        if (accept(Equal))
            qualifier.value = parseAssignment();
        qualifier.range = {qualifier.name, at_};
        isReadable &= !qualifier.value || qualifier.value->kind != ExprKind::Error || at(Comma) || at(RightParen);
        layout_.push_back(qualifier);
    } while (accept(Comma));
    return expect(RightParen) && isReadable;
}

TypeSyntax Parser::parseType(const Qualifiers& qualifiers, Place place) {
    TypeSyntax type{.range = {at_, at_}};
    const bool hasStorage = qualifiers.storage != End && place != Place::Parameter && place != Place::Local;
    if (accept(Struct)) {
        if (at(LeftBrace) || peek(1).kind == LeftBrace)
            type.record = parseRecord(false);
    } else if (hasStorage && (at(LeftBrace) || (at(Identifier) && peek(1).kind == LeftBrace))) {
        type.record = parseRecord(true);
    } else if (at(Identifier)) {
        type.name = parseName();
    }
    if (type.name || type.record)
        type.dimensions = parseDimensions();
    type.range.end = at_;
    return type;
}

const RecordSyntax* Parser::parseRecord(bool isBlock) {
    RecordSyntax record{.isBlock = isBlock};
    if (!at(LeftBrace))
        record.name = at_++;
    const TokenIndex open = at_++;
    const TokenIndex outerEnd = std::exchange(end_, endOfMembers(open, record.isClosed));
    const Nesting nesting(*this);
    const std::size_t first = declarations_.size();
    while (!atEnd()) {
        if (!accept(Semicolon))
            declarations_.push_back(parseDeclaration(Place::Member));
    }
    at_ = std::exchange(end_, outerEnd) + TokenIndex{record.isClosed};
    tree_.hasErrors |= !record.isClosed;
    record.braces = {open, at_};
    record.members = tree_.arena.popList(declarations_, first);
    return tree_.arena.make(record);
}

std::span<const Dimension> Parser::parseDimensions() {
    const std::size_t first = dimensions_.size();
    while (at(LeftBracket) && peek(1).kind != LeftBracket) {
        const TokenIndex open = at_++;
        const Expr* length = nullptr;
        if (!accept(RightBracket)) {
            length = parseAssignment();
            if (!expect(RightBracket))
                length = makeExpr(ExprKind::Error, open, open, {length});
        }
        dimensions_.push_back({{open, at_}, length});
    }
    return tree_.arena.popList(dimensions_, first);
}

/// A line that starts with two identifiers begins a new declaration, even if the previous one is unfinished.
bool Parser::atDeclaratorName() const {
    if (!isName(peek().kind) || (at(Layout) && peek(1).kind == LeftParen))
        return false;
    return !peek().startsLine || !isWord(peek(1).kind) || peek(1).startsLine;
}

void Parser::parseDeclarators(Declaration& declaration, Place place) {
    const std::size_t first = declarators_.size();
    while (atDeclaratorName()) {
        Declarator declarator{.id = tree_.declaratorCount++, .name = at_++};
        declarator.dimensions = parseDimensions();
        if (place != Place::Member && accept(Equal))
            declarator.initializer = parseAssignment();
        declarator.range = {declarator.name, at_};
        declarators_.push_back(declarator);
        if (place == Place::Parameter || !accept(Comma))
            break;
        declaration.isBroken = !atDeclaratorName();
    }
    declaration.declarators = tree_.arena.popList(declarators_, first);
}

void Parser::parseFunction(Declaration& declaration) {
    declaration.isFunction = true;
    const std::size_t first = declarations_.size();
    const TokenIndex close = endOfGroup(at_++);
    const bool isClosed = tokens_[close - 1].kind == RightParen;
    const TokenIndex outerEnd = std::exchange(end_, isClosed ? close - 1 : endOfUnclosed(at_ - 1, close));
    while (!atEnd()) {
        const bool isLoneVoid = peek().text() == "void" && peek(1).kind == End;
        if (!at(Comma) && !isLoneVoid)
            declarations_.push_back(parseDeclaration(Place::Parameter));
        while (!atEnd() && !accept(Comma))
            ++at_;
    }
    at_ = std::exchange(end_, outerEnd) + TokenIndex{isClosed};
    declaration.parameters = tree_.arena.popList(declarations_, first);
    skipAttributes();
    if (opensBraces(peek().kind)) {
        declaration.body = {at_, endOfBody(at_)};
        at_ = declaration.body.end;
    }
}

} // namespace glslayout
