#include "analysis/semantics/constant.hpp"

#include "analysis/semantics/symbol.hpp"
#include "analysis/source/number.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

#include <cmath>
#include <cstdlib>

namespace glslayout {
namespace {

using enum TokenKind;

const Scalar& integerScalarFor(std::string_view suffix) {
    const auto has = [&](std::string_view letters) { return suffix.find_first_of(letters) != std::string_view::npos; };
    if (has("lL"))
        return has("uU") ? scalarNamed("uint64_t") : scalarNamed("int64_t");
    if (has("sS"))
        return has("uU") ? scalarNamed("uint16_t") : scalarNamed("int16_t");
    return has("uU") ? scalarNamed("uint") : scalarNamed("int");
}

std::optional<Number> parseReal(std::string_view text) {
    // libc++ has `from_chars` for `double` only from its release 20. We never leave the C locale.
    const std::string digits(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
    char* stop = nullptr;
    const double value = std::strtod(digits.c_str(), &stop);
    const std::string_view suffix = text.substr(static_cast<std::size_t>(stop - digits.c_str()));
    if (std::isinf(value) || digits.find_first_of(".eE") == std::string::npos)
        return std::nullopt;
    if (suffix.empty() || equalsIgnoringCase(suffix, "f"))
        return Number::ofReal(scalarNamed("float"), value);
    if (equalsIgnoringCase(suffix, "lf"))
        return Number::ofReal(scalarNamed("double"), value);
    if (equalsIgnoringCase(suffix, "hf"))
        return Number::ofReal(scalarNamed("float16_t"), value);
    return std::nullopt;
}

template <typename T>
std::optional<Number> compare(TokenKind operation, T left, T right) {
    switch (operation) {
    case EqualEqual: return Number::ofBool(left == right);
    case NotEqual: return Number::ofBool(left != right);
    case Less: return Number::ofBool(left < right);
    case Greater: return Number::ofBool(left > right);
    case LessEqual: return Number::ofBool(left <= right);
    case GreaterEqual: return Number::ofBool(left >= right);
    default: return std::nullopt;
    }
}

std::optional<Number> foldReals(TokenKind operation, const Scalar& scalar, double left, double right) {
    switch (operation) {
    case Plus: return Number::ofReal(scalar, left + right);
    case Minus: return Number::ofReal(scalar, left - right);
    case Star: return Number::ofReal(scalar, left * right);
    case Slash: return right == 0 ? std::nullopt : std::optional(Number::ofReal(scalar, left / right));
    default: return compare(operation, left, right);
    }
}

std::optional<Number> foldIntegers(TokenKind operation, const Scalar& scalar, std::int64_t left, std::int64_t right) {
    // Unsigned arithmetic wraps, as GLSL's does for both kinds.
    const auto a = static_cast<std::uint64_t>(left);
    const auto b = static_cast<std::uint64_t>(right);
    const bool isSigned = scalar.kind == ScalarClass::Signed;
    const auto result = [&](auto value) { return Number::ofInteger(scalar, static_cast<std::int64_t>(value)); };
    const bool isDivision = operation == Slash || operation == Percent;
    const bool isShift = operation == ShiftLeft || operation == ShiftRight;
    if ((isDivision && (b == 0 || (isSigned && left == INT64_MIN && right == -1))) ||
        (isShift && b >= std::uint64_t{scalar.size} * 8))
        return std::nullopt;
    switch (operation) {
    case Plus: return result(a + b);
    case Minus: return result(a - b);
    case Star: return result(a * b);
    case Slash: return isSigned ? result(left / right) : result(a / b);
    case Percent: return isSigned ? result(left % right) : result(a % b);
    case ShiftLeft: return result(a << b);
    case ShiftRight: return isSigned ? result(left >> b) : result(a >> b);
    case Ampersand:
    case AndAnd: return result(a & b);
    case Pipe:
    case OrOr: return result(a | b);
    case Caret:
    case CaretCaret: return result(a ^ b);
    default: return isSigned ? compare(operation, left, right) : compare(operation, a, b);
    }
}

} // namespace

Number Number::ofInteger(const Scalar& scalar, std::int64_t value) {
    if (scalar.kind == ScalarClass::Bool)
        return ofBool(value != 0);
    const std::uint32_t spareBits = 64 - scalar.size * 8;
    const std::uint64_t raised = static_cast<std::uint64_t>(value) << spareBits;
    return {&scalar, scalar.kind == ScalarClass::Signed ? static_cast<std::int64_t>(raised) >> spareBits
                                                        : static_cast<std::int64_t>(raised >> spareBits)};
}

std::optional<std::uint32_t> componentCount(const Type& type) {
    if (type.is(TypeKind::Scalar) || type.is(TypeKind::Reference))
        return 1;
    if (type.is(TypeKind::Record))
        return type.record->componentCount;
    if (!type.element || type.extent != Extent::Fixed)
        return std::nullopt;
    const std::optional<std::uint32_t> each = componentCount(*type.element);
    if (!each || std::uint64_t{*each} * type.length > limits::constantComponents)
        return std::nullopt;
    return *each * type.length;
}

std::optional<Number> parseLiteral(const Token& token) {
    if (token.kind == True || token.kind == False)
        return Number::ofBool(token.kind == True);
    if (const std::optional<IntegerLiteral> literal = parseIntegerLiteral(token.text()))
        return Number::ofInteger(integerScalarFor(literal->suffix), static_cast<std::int64_t>(literal->value));
    return parseReal(token.text());
}

const Scalar& commonScalar(const Scalar& a, const Scalar& b) {
    if (a.isFloat() != b.isFloat())
        return a.isFloat() ? a : b;
    if (a.size != b.size)
        return a.size > b.size ? a : b;
    return b.kind == ScalarClass::Unsigned ? b : a;
}

std::optional<Number> convert(Number number, const Scalar& scalar) {
    if (scalar.kind == ScalarClass::Bool)
        return Number::ofBool(number.isTrue());
    if (!number.scalar->isFloat()) {
        if (!scalar.isFloat())
            return Number::ofInteger(scalar, number.integer);
        return Number::ofReal(scalar, number.scalar->kind == ScalarClass::Unsigned
                                          ? static_cast<double>(static_cast<std::uint64_t>(number.integer))
                                          : static_cast<double>(number.integer));
    }
    if (scalar.isFloat())
        return Number::ofReal(scalar, number.real);
    if (!std::isless(std::abs(number.real), 0x1p63))
        return std::nullopt;
    const auto truncated = static_cast<std::int64_t>(number.real);
    const Number converted = Number::ofInteger(scalar, truncated);
    return converted.integer == truncated ? std::optional(converted) : std::nullopt;
}

std::optional<Number> foldPrefix(TokenKind operation, Number operand) {
    switch (operation) {
    case Plus: return operand;
    case Minus: return foldBinary(Minus, {operand.scalar}, operand);
    case Bang: return Number::ofBool(!operand.isTrue());
    case Tilde: return foldBinary(Caret, Number::ofInteger(scalarNamed("int8_t"), -1), operand);
    default: return std::nullopt;
    }
}

std::optional<Number> foldBinary(TokenKind operation, Number left, Number right) {
    if (operation == ShiftLeft || operation == ShiftRight) {
        return left.scalar->isInteger() && right.scalar->isInteger()
                   ? foldIntegers(operation, *left.scalar, left.integer, right.integer)
                   : std::nullopt;
    }
    // Conversion to the common type never loses the value's meaning, so it always succeeds.
    const Scalar& scalar = commonScalar(*left.scalar, *right.scalar);
    const Number a = *convert(left, scalar);
    const Number b = *convert(right, scalar);
    return scalar.isFloat() ? foldReals(operation, scalar, a.real, b.real)
                            : foldIntegers(operation, scalar, a.integer, b.integer);
}

} // namespace glslayout
