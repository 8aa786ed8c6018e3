#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// For a file with a name that GLSL could have, what it is instead, such as `HLSL`. Empty if it may be GLSL.
std::string_view otherLanguageOf(const SourceFile& file);

} // namespace glslayout
