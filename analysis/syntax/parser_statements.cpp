#include "analysis/syntax/parse.hpp"
#include "analysis/syntax/parser.hpp"

namespace glslayout {

using enum TokenKind;

SyntaxTree parseBody(const TokenStream& stream, TokenRange body) {
    return Parser(stream, body).parseBody();
}

SyntaxTree Parser::parseBody() {
    while (at(Spare))
        ++at_;
    tree_.expressions.reserve((end_ - at_) * 2 / 3);
    tree_.body = parseStatement();
    return std::move(tree_);
}

const Statement* Parser::parseStatement() {
    const Nesting nesting(*this);
    skipAttributes();
    auto* statement = tree_.arena.make<Statement>();
    statement->range.begin = at_;
    const auto start = [&](StatementKind kind) {
        statement->kind = kind;
        ++at_;
    };
    switch (peek().kind) {
    case LeftBrace: parseBlock(*statement); break;
    case If: parseIf(*statement); break;
    case For: parseFor(*statement); break;
    case Switch:
    case While:
        start(at(Switch) ? StatementKind::Switch : StatementKind::Loop);
        statement->expression = parseCondition();
        statement->body = parseStatement();
        break;
    case Do:
        start(StatementKind::DoWhile);
        statement->body = parseStatement();
        statement->expression = expect(While) ? parseCondition() : missingExpr();
        expect(Semicolon);
        break;
    case Case:
    case Default:
        start(StatementKind::Case);
        if (tokens_[at_ - 1].kind == Case)
            statement->expression = parseExpression();
        expect(Colon);
        break;
    case Return:
        start(StatementKind::Return);
        if (!at(Semicolon))
            statement->expression = parseExpression();
        expect(Semicolon);
        break;
    case Break:
    case Continue:
        start(at(Break) ? StatementKind::Break : StatementKind::Continue);
        expect(Semicolon);
        break;
    case Discard:
        start(StatementKind::Discard);
        expect(Semicolon);
        break;
    default: parseSimpleStatement(*statement);
    }
    statement->range.end = at_;
    return statement;
}

void Parser::parseBlock(Statement& statement) {
    ++at_;
    const std::size_t first = statements_.size();
    while (!atEnd() && !at(RightBrace))
        statements_.push_back(parseStatement());
    expect(RightBrace);
    statement.statements = tree_.arena.popList(statements_, first);
}

void Parser::parseIf(Statement& statement) {
    ++at_;
    statement.kind = StatementKind::If;
    statement.expression = parseCondition();
    statement.body = parseStatement();
    if (!accept(Else))
        return;
    // A long `else if` chain does not look nested to its author, so it has its own, higher limit.
    const std::uint32_t isArm = at(If) && armDepth_ < limits::chainLength ? 1 : 0;
    depth_ -= isArm;
    armDepth_ += isArm;
    statement.otherwise = parseStatement();
    armDepth_ -= isArm;
    depth_ += isArm;
}

void Parser::parseFor(Statement& statement) {
    ++at_;
    statement.kind = StatementKind::Loop;
    expect(LeftParen);
    statement.setup = parseStatement();
    if (!at(Semicolon))
        statement.expression = parseExpression();
    if (expect(Semicolon) && !at(RightParen))
        statement.step = parseExpression();
    expect(RightParen);
    statement.body = parseStatement();
}

/// A declaration, an expression, or nothing but a `;`, which is an empty block.
void Parser::parseSimpleStatement(Statement& statement) {
    if (accept(Semicolon))
        return;
    if (atEnd() || at(RightBrace)) {
        tree_.hasErrors = true;
    } else if (atDeclaration()) {
        statement.kind = StatementKind::Declaration;
        statement.declaration = parseDeclaration(Place::Local);
    } else {
        statement.kind = StatementKind::Expression;
        statement.expression = parseExpression();
        // Skip only a token that cannot start a statement, so that the rest of the line keeps its hovers.
        if (at_ == statement.range.begin)
            ++at_;
        expect(Semicolon);
    }
}

const Expr* Parser::parseCondition() {
    expect(LeftParen);
    const Expr* condition = parseExpression();
    expect(RightParen);
    return condition;
}

bool Parser::atDeclaration() const {
    if (at(Struct) || at(Precision) || atQualifier(false) || (at(Layout) && peek(1).kind == LeftParen))
        return true;
    if (!at(Identifier))
        return false;
    TokenIndex next = at_ + 1;
    if (atTypeParameters())
        return true;
    while (tokenAt(next).kind == LeftBracket)
        next = endOfGroup(next);
    if (!isName(tokenAt(next).kind))
        return false;
    // A lone word above `name.member = ...` is being typed, and declares nothing.
    const TokenKind afterName = tokenAt(next + 1).kind;
    return !tokenAt(next).startsLine || afterName == Equal || afterName == Semicolon || afterName == Comma;
}

} // namespace glslayout
