#include "analysis/preprocessor/condition.hpp"

#include "analysis/source/number.hpp"
#include "analysis/support/limits.hpp"

namespace glslayout {
namespace {

using enum TokenKind;
using Value = std::optional<std::int32_t>;

/// Wide operands make every operator safe; the result wraps back to 32 bits.
std::optional<std::int64_t> apply(TokenKind operation, std::int64_t left, std::int64_t right) {
    switch (operation) {
    case OrOr: return left || right;
    case AndAnd: return left && right;
    case Pipe: return left | right;
    case Caret: return left ^ right;
    case Ampersand: return left & right;
    case EqualEqual: return left == right;
    case NotEqual: return left != right;
    case Less: return left < right;
    case Greater: return left > right;
    case LessEqual: return left <= right;
    case GreaterEqual: return left >= right;
    case ShiftLeft: return left << (right & 31);
    case ShiftRight: return left >> (right & 31);
    case Plus: return left + right;
    case Minus: return left - right;
    case Star: return left * right;
    // glslang reports a zero divisor, and goes on with 1.
    case Slash: return right == 0 ? left : left / right;
    case Percent: return right == 0 ? 0 : left % right;
    default: return std::nullopt;
    }
}

Value narrow(std::optional<std::int64_t> value) {
    return value ? Value(static_cast<std::int32_t>(*value)) : std::nullopt;
}

Value evaluateBinary(std::span<const Token>& tokens, int weakest, std::uint32_t depth);

Value evaluateOperand(std::span<const Token>& tokens, std::uint32_t depth) {
    if (tokens.empty() || depth > limits::nesting)
        return std::nullopt;
    const Token& token = tokens.front();
    tokens = tokens.subspan(1);
    if (isWord(token.kind))
        return 0;
    if (token.kind == Numeral) {
        const std::optional<IntegerLiteral> literal = parseIntegerLiteral(token.text());
        return literal ? narrow(static_cast<std::int64_t>(literal->value)) : std::nullopt;
    }
    if (token.kind == LeftParen) {
        const Value inner = evaluateBinary(tokens, 1, depth + 1);
        if (tokens.empty() || tokens.front().kind != RightParen)
            return std::nullopt;
        tokens = tokens.subspan(1);
        return inner;
    }
    const Value operand = evaluateOperand(tokens, depth + 1);
    if (!operand)
        return std::nullopt;
    switch (token.kind) {
    case Plus: return operand;
    case Minus: return narrow(-std::int64_t{*operand});
    case Tilde: return ~*operand;
    case Bang: return *operand == 0;
    default: return std::nullopt;
    }
}

Value evaluateBinary(std::span<const Token>& tokens, int weakest, std::uint32_t depth) {
    Value left = evaluateOperand(tokens, depth);
    while (left && !tokens.empty() && precedenceOf(tokens.front().kind) >= weakest) {
        const TokenKind operation = tokens.front().kind;
        tokens = tokens.subspan(1);
        const Value right = evaluateBinary(tokens, precedenceOf(operation) + 1, depth);
        left = right ? narrow(apply(operation, *left, *right)) : std::nullopt;
    }
    return left;
}

} // namespace

std::optional<std::int32_t> evaluateCondition(std::span<const Token>& tokens) {
    return evaluateBinary(tokens, 1, 0);
}

} // namespace glslayout
