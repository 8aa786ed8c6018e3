#pragma once

// Fixes that change one qualifier of a block. Each adds nothing where that cannot be written.

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

void offerPacking(const Unit& unit, const RecordLayout& block, Packing packing, std::vector<Fix>& fixes);

void offerReferenceAlignment(const Unit& unit, const RecordLayout& block, std::uint64_t alignment, std::string title,
                             std::vector<Fix>& fixes);

} // namespace glslayout
