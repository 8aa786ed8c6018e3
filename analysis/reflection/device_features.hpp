#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The Vulkan features that a block's offsets and scalar types need, such as `scalarBlockLayout`. The word `scalar`
/// alone needs none: a device sees only the offsets.
std::vector<std::string_view> deviceFeaturesOf(const Unit& unit, const RecordLayout& block);

} // namespace glslayout
