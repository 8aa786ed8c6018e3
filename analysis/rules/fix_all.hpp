#pragma once

#include "analysis/unit/unit.hpp"

#include <functional>

namespace glslayout {

/// Applies the preferred fix of each finding, if it is `Safety::KeepsLayout`, until none is left or the work passes
/// `limits::fixAllTokens`. A fix is left out unless `mayEdit` accepts the path of each file that it touches.
/// Gives the new texts by path.
std::map<std::string, std::string> fixAll(UnitPtr unit, const std::function<bool(const std::string&)>& mayEdit);

} // namespace glslayout
