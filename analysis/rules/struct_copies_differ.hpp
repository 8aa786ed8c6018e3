#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Gives the other shaders of a shader's folder that may declare one of these structs in another way. They must outlive
/// the findings.
using ShadersDeclaring = std::function<std::vector<const Unit*>(const std::vector<std::string_view>& structs)>;

void reportStructCopies(const Unit& unit, const ShadersDeclaring& shadersDeclaring, std::vector<Finding>& findings);

} // namespace glslayout
