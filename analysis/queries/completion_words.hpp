#pragma once

// The completions that come from GLSL itself. Each leaves out what the shader's stage, version or API lacks.

#include "analysis/queries/completion_list.hpp"
#include "analysis/queries/language.hpp"

namespace glslayout {

void addWords(CompletionList& list, const Language& language, WordKind kind);
void addTypes(CompletionList& list, const Language& language);
/// Functions and variables.
void addBuiltIns(CompletionList& list, const Language& language);
void addBuiltInMembers(CompletionList& list, const Language& language, const BuiltInVariable& record);
/// Swizzles of a scalar or vector: each component, `xy`, `xyz` and so on, and the typed one with one more letter.
void addSwizzles(CompletionList& list, const Type& vector);

} // namespace glslayout
