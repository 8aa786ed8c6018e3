#pragma once

// The syntax tree. Nodes live in their tree's arena and point at tokens of the unit's stream.

#include "analysis/preprocessor/token_stream.hpp"

#include <span>

namespace glslayout {

enum class ExprKind : std::uint8_t {
    /// Missing or malformed. It keeps whatever operands could be read.
    Error,
    Literal,
    /// A variable, a function or a type. Operands are a type's parameters, as in `vector<float, 5>`.
    Name,
    /// `operand.token`
    Member,
    /// `left[right]`. The brackets of an array constructor may be empty, with no `right`.
    Index,
    /// The callee, then the arguments. Constructors, casts and `.length()` are calls.
    Call,
    /// `-x`, `!x`, `++x` and the like.
    Prefix,
    /// `x++` or `x--`.
    Postfix,
    /// The comma operator too.
    Binary,
    /// `=` and the compound assignments.
    Assign,
    /// The condition, then both results.
    Conditional,
    /// An initializer in braces.
    List,
};

struct Expr {
    ExprKind kind = ExprKind::Error;
    /// The kind of `token`.
    TokenKind operation = TokenKind::End;
    /// The length of the longest path to a leaf, which is bounded so that walks can recurse.
    std::uint16_t height = 0;
    /// Its place in `SyntaxTree::expressions`.
    std::uint32_t id = 0;
    /// The literal, name, member name, operator or opening bracket.
    TokenIndex token = noToken;
    /// With any parentheses around it.
    TokenRange range;
    std::span<const Expr* const> operands;

    const Expr& left() const { return *operands[0]; }
    const Expr& right() const { return *operands[1]; }
    std::span<const Expr* const> arguments() const { return operands.subspan(1); }
    /// An assignment, `++` or `--`.
    bool changesLeft() const {
        return kind == ExprKind::Assign || operation == TokenKind::PlusPlus || operation == TokenKind::MinusMinus;
    }
};

/// One entry of `layout(...)`.
struct LayoutQualifier {
    TokenIndex name = noToken;
    TokenRange range;
    const Expr* value = nullptr;
};

struct Qualifiers {
    TokenRange range;
    /// From all `layout(...)` lists, in order.
    std::span<const LayoutQualifier> layout;
    /// The storage qualifier, or `End`. It is `Const` only when there is no other.
    TokenKind storage = TokenKind::End;
    TokenIndex storageToken = noToken;
    /// Something half typed or undefined that may be meant as a qualifier.
    TokenIndex unreadable = noToken;
};

/// One pair of array brackets.
struct Dimension {
    TokenRange range;
    /// Null for `[]`.
    const Expr* length = nullptr;
};

struct Declaration;

/// The braces of a struct or block.
struct RecordSyntax {
    bool isBlock = false;
    bool isClosed = false;
    /// `noToken` when it has no name.
    TokenIndex name = noToken;
    /// From `{` to `}`, both included.
    TokenRange braces;
    std::span<const Declaration* const> members;
};

struct TypeSyntax {
    TokenRange range;
    /// At most one of these two is set.
    const Expr* name = nullptr;
    const RecordSyntax* record = nullptr;
    std::span<const Dimension> dimensions;
};

struct Declarator {
    /// Its index among the tree's declarators.
    std::uint32_t id = 0;
    TokenIndex name = noToken;
    TokenRange range;
    std::span<const Dimension> dimensions;
    const Expr* initializer = nullptr;
};

/// Variables, members, a struct, a block, a function, a parameter, or qualifiers alone.
struct Declaration {
    /// With its `;` or body.
    TokenRange range;
    Qualifiers qualifiers;
    TypeSyntax type;
    /// A function has one, for its name.
    std::span<const Declarator> declarators;
    std::span<const Declaration* const> parameters;
    /// A function's body with its braces and any spare tokens, left for `parseBody`. Empty for a prototype.
    TokenRange body;
    bool isFunction = false;
    /// It ends in tokens that could not be parsed. A missing `;` alone does not count.
    bool isBroken = false;
};

enum class StatementKind : std::uint8_t {
    Block,
    Declaration,
    Expression,
    If,
    Switch,
    /// A label; `default` has no expression.
    Case,
    /// `for` and `while`.
    Loop,
    DoWhile,
    Break,
    Continue,
    Return,
    /// `discard`, and whatever else ends the invocation.
    Discard,
};

struct Statement {
    StatementKind kind = StatementKind::Block;
    TokenRange range;
    const Declaration* declaration = nullptr;
    /// The expression, condition, label or returned value, where there is one.
    const Expr* expression = nullptr;
    /// A `for` loop's init statement and increment.
    const Statement* setup = nullptr;
    const Expr* step = nullptr;
    /// Never null in an `If`, `Switch` or loop.
    const Statement* body = nullptr;
    const Statement* otherwise = nullptr;
    /// Those of a `Block`.
    std::span<const Statement* const> statements;
};

/// The global declarations of a unit, or one function's body.
struct SyntaxTree {
    std::vector<const Declaration*> declarations;
    const Statement* body = nullptr;
    /// Every expression, each after its operands.
    std::vector<const Expr*> expressions;
    std::uint32_t declaratorCount = 0;
    /// There was a syntax error, so parts of the text may be missing from the tree.
    bool hasErrors = false;
    /// Where the nesting limit was exceeded, if it was.
    TokenIndex tooDeep = noToken;
    Arena arena;
};

} // namespace glslayout
