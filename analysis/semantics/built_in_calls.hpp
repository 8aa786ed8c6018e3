#pragma once

// Which overload of a built-in function some arguments call.

#include "analysis/semantics/built_in_table.hpp"

#include <optional>

namespace glslayout {

using ArgumentTypes = std::span<const Type* const>;

/// An overload with its open scalar and size filled in.
struct BuiltInCall {
    const Overload* overload = nullptr;
    const Scalar* scalar = nullptr;
    /// 0 if no argument gives it.
    std::uint32_t size = 0;
    /// The sum of `conversionCost` over the arguments.
    int cost = 0;

    const Type* typeOf(const TypePattern& pattern) const { return pattern.numericType(scalar, size); }
};

/// 0 for the same type or an unknown one, and more for a longer way. Nothing if GLSL does not convert by itself.
std::optional<int> conversionCost(const Type& from, const Type& to);

/// Nothing unless the arguments could be the first ones of a call to this overload, with this open scalar.
std::optional<BuiltInCall> fitArguments(const Overload& overload, const Scalar* scalar, ArgumentTypes arguments);

/// Nothing if no overload fits, or if an argument of unknown type could decide between several.
std::optional<BuiltInCall> resolveBuiltInCall(const BuiltInFunction& function, ArgumentTypes arguments);

/// What a scalar puts ahead of `vec4` or `sampler2D`: `i` for `int`.
std::string_view prefixOf(const Scalar& scalar);

} // namespace glslayout
