#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The rewrites of the struct or block at a place: explicit padding, the smallest order, written offsets, and other
/// packings. A struct that no block uses is taken under std430.
std::vector<Fix> refactoringsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout
