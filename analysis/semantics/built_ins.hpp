#pragma once

// The types of GLSL's own functions and variables, and the values of the calls that are constant.

#include "analysis/semantics/constant.hpp"

#include <vector>

namespace glslayout {

struct BuiltInArgument {
    const Type* type = nullptr;
    /// Empty when it is not constant.
    std::span<const Number> value;
};

/// The type of a built-in variable such as `gl_GlobalInvocationID`, if we know it.
const Type* builtInVariableType(std::string_view name);

/// The type that a built-in function returns, if we know it. When the call folds, its value is added to `value`.
const Type* callBuiltIn(std::string_view name, std::span<const BuiltInArgument> arguments, std::vector<Number>& value);

} // namespace glslayout
