#pragma once

// The words that GLSL gives a meaning to, beyond those that the lexer and the types know.

#include <string_view>
#include <vector>

namespace glslayout {

/// Whether some version or extension of GLSL keeps the word from naming anything of the user's.
bool isReservedWord(std::string_view word);

/// The built-in functions that are in common use.
const std::vector<std::string_view>& builtInFunctionNames();
/// Whether the name is one of those, or belongs to a family such as `subgroupAdd` or `imageAtomicOr`.
bool isBuiltInFunction(std::string_view name);

} // namespace glslayout
