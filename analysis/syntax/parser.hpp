#pragma once

#include "analysis/support/limits.hpp"
#include "analysis/syntax/tree.hpp"

#include <initializer_list>

namespace glslayout {

/// Recursive descent over a range of tokens. Every loop consumes a token or stops, and recursion is bounded.
/// It needs no symbol table: GLSL's declarations and expressions can be told apart by syntax alone.
class Parser {
public:
    Parser(const TokenStream& stream, TokenRange range) : tokens_(stream.tokens), at_(range.begin), end_(range.end) {}

    SyntaxTree parseDeclarations();
    SyntaxTree parseBody();
    /// Just past the `}` of the function's body that starts at `open`, or where that body seems meant to end.
    TokenIndex endOfBody(TokenIndex open) const;

private:
    enum class Place : std::uint8_t { Global, Member, Parameter, Local };

    // parser_declarations.cpp
    Declaration* parseDeclaration(Place place);
    Qualifiers parseQualifiers();
    bool atQualifier(bool followsLayout) const;
    TokenIndex endOfUndefinedQualifier() const;
    bool parseLayoutList();
    TypeSyntax parseType(const Qualifiers& qualifiers, Place place);
    const RecordSyntax* parseRecord(bool isBlock);
    std::span<const Dimension> parseDimensions();
    bool atDeclaratorName() const;
    void parseDeclarators(Declaration& declaration, Place place);
    void parseFunction(Declaration& declaration);
    void finishDeclaration(Declaration& declaration, Place place);

    // parser_statements.cpp
    const Statement* parseStatement();
    void parseBlock(Statement& statement);
    void parseIf(Statement& statement);
    void parseFor(Statement& statement);
    void parseSimpleStatement(Statement& statement);
    const Expr* parseCondition();
    bool atDeclaration() const;

    // parser_expressions.cpp
    Expr* parseExpression();
    Expr* parseAssignment();
    Expr* parseBinary(int weakest);
    Expr* parsePrefix();
    Expr* parsePostfix();
    Expr* parsePrimary();
    Expr* parseName();
    Expr* parseList(ExprKind kind, const Expr* callee, TokenKind closer);
    bool atTypeParameters() const;
    Expr* makeExpr(ExprKind kind, TokenIndex token, TokenIndex begin, std::span<const Expr* const> operands);
    Expr* makeExpr(ExprKind kind, TokenIndex token, TokenIndex begin, std::initializer_list<const Expr*> operands = {});
    Expr* missingExpr();

    // parser_recovery.cpp
    TokenIndex endOfGroup(TokenIndex open) const;
    TokenIndex endOfMembers(TokenIndex open, bool& isClosed) const;
    TokenIndex endOfUnclosed(TokenIndex open, TokenIndex limit) const;
    bool startsGlobalDeclaration(TokenIndex index) const;
    void skipAttributes();
    void skipRestOfLine(Place place);
    void giveUpOnNesting();

    const Token& tokenAt(TokenIndex index) const { return index < end_ ? tokens_[index] : tokens_.back(); }
    const Token& peek(TokenIndex ahead = 0) const { return tokenAt(at_ + ahead); }
    bool at(TokenKind kind) const { return peek().kind == kind; }
    bool atEnd() const { return at_ >= end_; }
    bool accept(TokenKind kind) {
        const bool found = at(kind);
        at_ += TokenIndex{found};
        return found;
    }
    bool expect(TokenKind kind) {
        const bool found = accept(kind);
        tree_.hasErrors |= !found;
        return found;
    }

    /// Counts one level of recursion for as long as it lives. Past the limit, the rest of the range is dropped.
    class Nesting {
    public:
        explicit Nesting(Parser& parser) : depth_(parser.depth_) {
            if (++depth_ > limits::nesting)
                parser.giveUpOnNesting();
        }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

    private:
        std::uint32_t& depth_;
    };

    std::span<const Token> tokens_;
    TokenIndex at_;
    TokenIndex end_;
    std::uint32_t depth_ = 0;
    /// The `else if` arms that enclose the current statement.
    std::uint32_t armDepth_ = 0;
    SyntaxTree tree_;

    // Lists under construction, nested ones on top.
    std::vector<const Expr*> operands_;
    std::vector<const Statement*> statements_;
    std::vector<const Declaration*> declarations_;
    std::vector<Declarator> declarators_;
    std::vector<Dimension> dimensions_;
    std::vector<LayoutQualifier> layout_;
};

} // namespace glslayout
