#pragma once

// Tells which strings of host code are shaders, and what the code around each says of it.

#include "analysis/dialects/host_strings.hpp"
#include "analysis/dialects/section.hpp"

namespace glslayout {

/// A quick test that spares nearly every host file the search.
bool mayHoldShader(std::string_view text);

std::vector<Section> embeddedShadersOf(const SourcePtr& file, StringSyntax syntax);

/// Whether host code names the geometry or a tessellation stage as the graphics APIs do.
bool speaksOfMiddleStage(std::string_view text);

/// False for an edit that would break an ordinary literal of C or C++, which holds no quote or line break.
bool fitsItsString(const Location& replaced, std::string_view text);

} // namespace glslayout
