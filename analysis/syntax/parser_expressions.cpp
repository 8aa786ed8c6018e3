#include "analysis/support/text.hpp"
#include "analysis/syntax/parser.hpp"

namespace glslayout {

using enum TokenKind;

Expr* Parser::parseExpression() {
    Expr* left = parseAssignment();
    while (at(Comma)) {
        const TokenIndex comma = at_++;
        left = makeExpr(ExprKind::Binary, comma, left->range.begin, {left, parseAssignment()});
    }
    return left;
}

Expr* Parser::parseAssignment() {
    const Nesting nesting(*this);
    if (at(LeftBrace) && tokens_[at_ - 1].kind != RightParen)
        return parseList(ExprKind::List, nullptr, RightBrace);
    Expr* left = parseBinary(1);
    const TokenIndex token = at_;
    if (isAssignment(peek().kind)) {
        ++at_;
        return makeExpr(ExprKind::Assign, token, left->range.begin, {left, parseAssignment()});
    }
    if (!accept(Question))
        return left;
    const Expr* whenTrue = parseExpression();
    const Expr* whenFalse = expect(Colon) ? parseAssignment() : missingExpr();
    return makeExpr(ExprKind::Conditional, token, left->range.begin, {left, whenTrue, whenFalse});
}

Expr* Parser::parseBinary(int weakest) {
    Expr* left = parsePrefix();
    for (int precedence = 0; (precedence = precedenceOf(peek().kind)) >= weakest;) {
        const TokenIndex token = at_++;
        left = makeExpr(ExprKind::Binary, token, left->range.begin, {left, parseBinary(precedence + 1)});
    }
    return left;
}

Expr* Parser::parsePrefix() {
    if (!at(Plus) && !at(Minus) && !at(Bang) && !at(Tilde) && !at(PlusPlus) && !at(MinusMinus))
        return parsePostfix();
    const TokenIndex token = at_++;
    const Nesting nesting(*this);
    return makeExpr(ExprKind::Prefix, token, token, {parsePrefix()});
}

Expr* Parser::parsePostfix() {
    Expr* expr = parsePrimary();
    while (true) {
        const TokenIndex token = at_;
        const TokenIndex begin = expr->range.begin;
        if (at(LeftParen)) {
            expr = parseList(ExprKind::Call, expr, RightParen);
        } else if (accept(PlusPlus) || accept(MinusMinus)) {
            expr = makeExpr(ExprKind::Postfix, token, begin, {expr});
        } else if (accept(Dot)) {
            // A dot that has just been typed keeps its operand, for completion.
            const bool hasName = atDeclaratorName();
            at_ += TokenIndex{hasName};
            expr = makeExpr(hasName ? ExprKind::Member : ExprKind::Error, at_ - 1, begin, {expr});
        } else if (!accept(LeftBracket)) {
            return expr;
        } else if (accept(RightBracket)) {
            expr = makeExpr(ExprKind::Index, token, begin, {expr});
        } else {
            const Expr* index = parseExpression();
            expr = makeExpr(expect(RightBracket) ? ExprKind::Index : ExprKind::Error, token, begin, {expr, index});
        }
    }
}

Expr* Parser::parsePrimary() {
    const TokenIndex token = at_;
    if (accept(Numeral) || accept(True) || accept(False) || accept(String))
        return makeExpr(ExprKind::Literal, token, token);
    if (atDeclaratorName())
        return parseName();
    if (!accept(LeftParen))
        return missingExpr();
    Expr* inner = parseExpression();
    if (!expect(RightParen))
        return makeExpr(ExprKind::Error, token, token, {inner});
    inner->range = {token, at_};
    return inner;
}

Expr* Parser::parseName() {
    const bool hasParameters = atTypeParameters();
    const TokenIndex name = at_++;
    if (at(LeftParen) && tokens_[name].text() == "spirv_type")
        at_ = endOfGroup(at_);
    if (!hasParameters)
        return makeExpr(ExprKind::Name, name, name);
    ++at_;
    const Nesting nesting(*this);
    const std::size_t first = operands_.size();
    do {
        operands_.push_back(parseBinary(precedenceOf(Less) + 1));
    } while (accept(Comma));
    const ExprKind kind = expect(Greater) ? ExprKind::Name : ExprKind::Error;
    Expr* type = makeExpr(kind, name, name, std::span(operands_).subspan(first));
    operands_.resize(first);
    return type;
}

bool Parser::atTypeParameters() const {
    if (peek(1).kind != Less)
        return false;
    // `vector` is also a common name for a variable.
    if (peek().text() == "vector")
        return peek(2).kind == Identifier && peek(3).kind == Comma;
    return isOneOf(peek().text(), {"coopmat", "fcoopmatNV", "icoopmatNV", "ucoopmatNV", "coopvecNV", "tensorLayoutNV",
                                   "tensorViewNV", "tensorARM"});
}

/// The arguments of a call, or the items of an initializer.
Expr* Parser::parseList(ExprKind kind, const Expr* callee, TokenKind closer) {
    const TokenIndex open = at_++;
    const std::size_t first = operands_.size();
    if (callee)
        operands_.push_back(callee);
    while (!at(closer)) {
        operands_.push_back(parseAssignment());
        if (!accept(Comma))
            break;
    }
    if (!expect(closer))
        kind = ExprKind::Error;
    Expr* list = makeExpr(kind, open, callee ? callee->range.begin : open, std::span(operands_).subspan(first));
    operands_.resize(first);
    return list;
}

Expr* Parser::makeExpr(ExprKind kind, TokenIndex token, TokenIndex begin, std::span<const Expr* const> operands) {
    std::uint16_t height = 0;
    for (const Expr* operand : operands)
        height = std::max(height, operand->height);
    if (height >= limits::chainLength) {
        giveUpOnNesting();
        return makeExpr(ExprKind::Error, token, begin);
    }
    tree_.hasErrors |= kind == ExprKind::Error;
    Expr* expr = tree_.arena.make(Expr{
        .kind = kind,
        .operation = tokens_[token].kind,
        .height = static_cast<std::uint16_t>(height + 1),
        .id = static_cast<std::uint32_t>(tree_.expressions.size()),
        .token = token,
        .range = {begin, at_},
        .operands = tree_.arena.copy(operands),
    });
    tree_.expressions.push_back(expr);
    return expr;
}

Expr* Parser::makeExpr(ExprKind kind, TokenIndex token, TokenIndex begin, std::initializer_list<const Expr*> operands) {
    return makeExpr(kind, token, begin, std::span(operands));
}

Expr* Parser::missingExpr() {
    return makeExpr(ExprKind::Error, at_, at_);
}

} // namespace glslayout
