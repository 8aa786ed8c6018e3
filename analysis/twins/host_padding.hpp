#pragma once

#include "analysis/twins/twin.hpp"

namespace glslayout {

/// Room that a host struct lacks.
struct HostGap {
    /// The field that it goes ahead of. Null for the struct's end.
    const FieldSketch* field = nullptr;
    std::uint64_t bytes = 0;
    /// An alignment that would open just this gap, or 0 if none would.
    std::uint64_t alignment = 0;
};

/// The gaps that make a host struct agree with its block. Empty unless gaps alone do that.
std::vector<HostGap> gapsThatCure(const Twin& twin);

} // namespace glslayout
