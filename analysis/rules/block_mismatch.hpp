#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Adds a finding for each block of `unit` that disagrees with its counterpart in `peer`, another stage of its
/// pipeline. The findings view both units.
void checkBlockMismatch(const Unit& unit, const Unit& peer, std::vector<Finding>& findings);

} // namespace glslayout
