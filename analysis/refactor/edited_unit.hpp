#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// What a unit becomes once edits are made to its files. Each `#include` leads to the file that it led to before.
UnitPtr analyseEdited(const Unit& unit, const std::vector<Edit>& edits);

} // namespace glslayout
