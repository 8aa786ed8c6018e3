#pragma once

// The completions that come from GLSL itself.

#include "analysis/queries/completion_list.hpp"

namespace glslayout {

void addLayoutQualifiers(CompletionList& list);
/// Keywords, types, and in a function the built-in functions and variables.
void addLanguageWords(CompletionList& list, bool isInFunction);
/// Swizzles of a scalar or vector: each component, `xy`, `xyz` and so on, and the typed one with one more letter.
void addSwizzles(CompletionList& list, const Type& vector);

} // namespace glslayout
