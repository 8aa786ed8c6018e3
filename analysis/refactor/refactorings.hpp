#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The innermost global struct or block whose declaration is written at `offset`, if any.
const Record* recordDeclaredAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

/// The rewrites of the struct or block at a place: explicit padding, the smallest order, written offsets, and other
/// packings. A struct that no block uses is taken under std430.
std::vector<Fix> refactoringsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout
