#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/addresses/trace.hpp"

namespace glslayout {

/// For each of the trace's casts, why its address breaks the alignment of its type, if that can be shown.
std::vector<std::optional<Misalignment>> findMisalignments(const Unit& unit, const Trace& trace);

} // namespace glslayout
