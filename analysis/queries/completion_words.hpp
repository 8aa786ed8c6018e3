#pragma once

// The completions that come from GLSL itself.

#include "analysis/queries/completion_list.hpp"

namespace glslayout {

void addLayoutQualifiers(CompletionList& list);
/// Keywords, types, and in a function the built-in functions and variables.
void addLanguageWords(CompletionList& list, bool isInFunction);
/// For a scalar or vector: its components, its leading runs, and what one more letter makes of the typed ones.
void addSwizzles(CompletionList& list, const Type& vector);

} // namespace glslayout
