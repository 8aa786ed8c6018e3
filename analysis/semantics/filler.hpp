#pragma once

#include <string_view>

namespace glslayout {

/// Whether a name marks a padding member: `pad`, `_pad0` or `reserved`, but not `padded_n`.
bool isFillerName(std::string_view name);

} // namespace glslayout
