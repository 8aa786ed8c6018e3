#pragma once

namespace glslayout {

#ifdef _WIN32
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

} // namespace glslayout
