#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The SPIR-V instructions that lay out and bind a unit's blocks, each below the GLSL that it came from.
/// `spirv` comes from the result of `makeVerifyJob`. With `only`, it lists that block with the structs in it, or that
/// struct in each of its layouts. It is empty if the module has none of them.
std::string listSpirv(const Unit& unit, std::string_view spirv, const Record* only = nullptr);

} // namespace glslayout
