#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/addresses/trace.hpp"

namespace glslayout {

struct TracedReinterpretation : Reinterpretation {
    /// Without the casts that it went through.
    ValueId address = noValue;
};

/// Compares the two types of each cast, and then looks at what is accessed through each of them.
std::vector<HeadMismatch> findHeadMismatches(const Unit& unit, const Trace& trace,
                                             std::span<const TracedReinterpretation> casts);

} // namespace glslayout
