#pragma once

#include "analysis/source/source_file.hpp"
#include "analysis/support/format.hpp"

#include <optional>

namespace glslayout {

/// What stands in the way of a rename, if anything does. It reads on from "because ".
using Obstacle = std::optional<std::string>;

/// Such as `common.glsl:12`.
inline std::string fileAndLine(const Location& location) {
    return format("{}:{}", location.file->name(), lineOf(location) + 1);
}

} // namespace glslayout
