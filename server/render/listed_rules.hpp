#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Every rule, and then the other names that a diagnostic can have in place of a rule's.
std::vector<const Rule*> listedRules();

} // namespace glslayout
