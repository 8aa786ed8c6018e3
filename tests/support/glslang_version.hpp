#pragma once

#include "tests/support/catch.hpp"

namespace glslayout {

constexpr bool hasAnyGlslang = GLSLAYOUT_GLSLANG_MAJOR > 0;
/// Whether glslang has what Debian 12's lacks: error columns, and the extensions that came after version 12.
constexpr bool hasCurrentGlslang = GLSLAYOUT_GLSLANG_MAJOR >= 16;

/// Skips the rest of the test in a build without glslang.
inline void needsGlslang() {
    if (!hasAnyGlslang)
        SKIP("needs glslang");
}

} // namespace glslayout

/// Skips the rest of the test, naming the `feature` that it needs, unless glslang is current.
#define NEEDS_CURRENT_GLSLANG(feature)                                                                                 \
    do {                                                                                                               \
        if (!glslayout::hasCurrentGlslang)                                                                             \
            SKIP("needs glslang 16 for " << (feature));                                                                \
    } while (false)
