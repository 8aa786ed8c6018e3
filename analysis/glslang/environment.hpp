#pragma once

// Our targets in glslang's terms.

#include "analysis/source/target.hpp"

#include <glslang/Public/ShaderLang.h>

namespace glslayout {

EShLanguage languageOf(Stage stage);
EProfile profileOf(const Target& target);

/// The rules of `env`, with cascading errors and, where glslang has them, columns.
EShMessages messageOptionsFor(TargetEnv env);

/// Sets the client and the SPIR-V version, and lets `location` and `binding` be left out.
void setEnvironment(glslang::TShader& shader, TargetEnv env);

/// Limits above any device's, since the device is unknown.
const TBuiltInResource& generousLimits();

} // namespace glslayout
