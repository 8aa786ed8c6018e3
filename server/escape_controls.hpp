#pragma once

#include <string>
#include <string_view>

namespace glslayout {

/// Spells control characters as `\x1b`, so that quoted text cannot forge lines or drive a terminal.
std::string escapeControls(std::string_view text);

} // namespace glslayout
