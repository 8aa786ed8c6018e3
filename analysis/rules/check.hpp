#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Runs every rule that is on. The findings have their final severities, and none that a comment silences.
std::vector<Finding> checkRules(const Unit& unit);

/// Adds a finding of `rule` at the level that the options give it, unless the rule is off or a comment silences it.
void admit(const Unit& unit, const Rule& rule, Finding finding, std::vector<Finding>& findings);

/// Orders findings by file, position and rule, and drops repeats, which a macro or a twice-included file can cause.
void sortFindings(std::vector<Finding>& findings);

} // namespace glslayout
