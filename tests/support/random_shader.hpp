#pragma once

#include <cstdint>
#include <string>

namespace glslayout::test {

struct RandomShaderOptions {
    /// `offset` and `align`.
    bool hasPlacementQualifiers = true;
    /// What compiles although a rule objects: misplaced `[]`, specialized lengths, too small a reference alignment.
    bool hasFaults = true;
};

/// A Vulkan compute shader that glslang compiles, with random structs and blocks over all types, packings and
/// qualifiers, and one member on each line. Types that the installed glslang lacks are left out.
std::string randomShader(std::uint64_t seed, RandomShaderOptions options = {});

} // namespace glslayout::test
