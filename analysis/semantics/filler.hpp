#pragma once

#include <string_view>

namespace glslayout {

/// Whether a member's name says that it only takes up room: `pad`, `_pad0`, `reserved`, but not `padded_n`.
bool isFillerName(std::string_view name);

} // namespace glslayout
