#pragma once

// glslang refuses a byte-order mark, and does not count the lines that a lone carriage return ends.

#include <string>
#include <string_view>

namespace glslayout {

/// Whether `text` has neither.
bool isPlainText(std::string_view text);

/// Replaces both, leaving every other byte at its offset.
void makePlainText(std::string& text);

} // namespace glslayout
