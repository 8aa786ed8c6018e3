#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Runs every rule that is on. The findings have their final severities, and none that a comment silences.
std::vector<Finding> checkRules(const Unit& unit, OtherStages otherStages = {});

/// Adds a finding of `rule` at the level that the options give it, unless the rule is off or a comment silences it.
void admit(const Unit& unit, const Rule& rule, Finding finding, std::vector<Finding>& findings);

} // namespace glslayout
