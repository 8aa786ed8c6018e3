#pragma once

// GLSL's reserved words and built-in function names, beyond the lexer's keywords and the type names.

#include <string_view>
#include <vector>

namespace glslayout {

/// Whether any version or extension of GLSL reserves the word.
bool isReservedWord(std::string_view word);

/// The built-in functions that are in common use.
const std::vector<std::string_view>& builtInFunctionNames();
/// Whether the name is one of those, or belongs to a family such as `subgroupAdd` or `imageAtomicOr`.
bool isBuiltInFunction(std::string_view name);

} // namespace glslayout
