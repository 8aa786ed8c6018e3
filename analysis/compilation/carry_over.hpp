#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Moves findings of an earlier version of a unit to where their text now is. Those on changed lines are dropped.
std::vector<Finding> carryOver(std::span<const Finding> earlier, const Unit& unit);

} // namespace glslayout
