#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Where the name, macro or included file at a place is defined. There are several answers for a word in a macro's
/// body that means several things, and for a call whose overload is not certain.
std::vector<Location> definitionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout
