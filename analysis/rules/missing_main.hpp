#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Adds the rule's finding. Only the project can tell whether a file is meant to have a `main`.
void reportMissingMain(const Unit& unit, std::vector<Finding>& findings);

} // namespace glslayout
