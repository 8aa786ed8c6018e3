#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The structs that a C or C++ compiler reads too, from the same text. In doubt, a struct is left out.
std::vector<const Record*> structsSharedWithC(const Unit& unit);

} // namespace glslayout
