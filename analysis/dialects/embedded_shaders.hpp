#pragma once

// Tells which strings of host code are shaders, and what the code around each says of it.

#include "analysis/dialects/host_strings.hpp"
#include "analysis/dialects/section.hpp"

namespace glslayout {

/// A quick test that spares nearly every host file the search.
bool mayHoldShader(std::string_view text);

std::vector<Section> embeddedShadersOf(const SourcePtr& file, StringSyntax syntax);

} // namespace glslayout
