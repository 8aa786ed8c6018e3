#pragma once

// The comments that document a declaration: those right above it, and the one that ends its line.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Without their marks, as a few lines of plain text. A function's may be on its prototype.
std::string commentOn(const Unit& unit, const Symbol& symbol);
std::string commentOn(const Macro& macro);

} // namespace glslayout
