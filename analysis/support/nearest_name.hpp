#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace glslayout {

/// The name that a mistyped one was most likely meant to be: the fewest edits away, or else one that holds it.
/// Case counts for nothing. There is none if all are far from it.
std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names);

} // namespace glslayout
