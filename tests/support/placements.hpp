#pragma once

#include "analysis/compilation/spirv_types.hpp"

#include <set>

namespace glslayout::test {

/// A line for each member at any depth of each block, with its offset and strides.
using Placements = std::set<std::string>;

Placements placementsIn(const SpirvTypes& types);

/// Those of `before` that `after` does not have.
std::vector<std::string> lostPlacements(const Placements& before, const Placements& after);

} // namespace glslayout::test
