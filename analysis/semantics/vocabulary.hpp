#pragma once

// The names that a shader cannot take for its own.

#include <string_view>

namespace glslayout {

/// Whether any version or extension of GLSL reserves the word.
bool isReservedWord(std::string_view word);

/// Whether any version or common extension of GLSL has a function of this name.
bool isBuiltInFunction(std::string_view name);

} // namespace glslayout
