#pragma once

// Constant folding, one scalar at a time. Like glslang, it holds every floating-point type as a double.

#include "analysis/semantics/type.hpp"
#include "analysis/source/token.hpp"

#include <optional>
#include <span>

namespace glslayout {

struct Number {
    const Scalar* scalar = nullptr;
    /// The value of an integer or a bool, wrapped to the type's width.
    std::int64_t integer = 0;
    double real = 0;

    static Number ofInteger(const Scalar& scalar, std::int64_t value);
    static Number ofReal(const Scalar& scalar, double value) { return {&scalar, 0, value}; }
    static Number ofBool(bool value) { return {&scalarNamed("bool"), value}; }

    bool isTrue() const { return scalar->isFloat() ? real != 0 : integer != 0; }
};

enum class Specialization : std::uint8_t {
    None,
    /// A `constant_id` constant itself.
    Direct,
    /// Computed from one.
    Derived,
};

/// The value of a constant expression; for one that can be specialized, its default.
struct Constant {
    /// Arrays, structs and matrices are flattened in order. A reference is its address.
    std::span<const Number> components;
    Specialization specialization = Specialization::None;
};

/// The scalars in a value of this type, unless that is unknown or past the limit.
std::optional<std::uint32_t> componentCount(const Type& type);

std::optional<Number> parseLiteral(const Token& token);
/// The type that two operands are implicitly converted to.
const Scalar& commonScalar(const Scalar& a, const Scalar& b);

// These give nothing where GLSL leaves the result undefined.
std::optional<Number> convert(Number number, const Scalar& scalar);
std::optional<Number> foldPrefix(TokenKind operation, Number operand);
std::optional<Number> foldBinary(TokenKind operation, Number left, Number right);

} // namespace glslayout
