#pragma once

// Our targets in glslang's terms.

#include "analysis/source/compiler_flags.hpp"

#include <glslang/Public/ShaderLang.h>

namespace glslayout {

EShLanguage languageOf(Stage stage);
EProfile profileOf(const Target& target);

/// The rules of `env`, with cascading errors and, where glslang has them, columns.
EShMessages messageOptionsFor(TargetEnv env, const CompilerFlags& flags);

/// Sets the client and the SPIR-V version, and whether `location` and `binding` may be left out.
void setEnvironment(glslang::TShader& shader, TargetEnv env, const CompilerFlags& flags);

/// The compiler's limits, or where that is unknown, limits above any device's. Then those that the flags set.
TBuiltInResource limitsFor(const CompilerFlags& flags);

} // namespace glslayout
