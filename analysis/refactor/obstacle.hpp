#pragma once

#include "analysis/source/source_file.hpp"
#include "analysis/support/format.hpp"

#include <optional>

namespace glslayout {

/// What stands in the way of an edit, if anything does. It reads on from "because ".
using Obstacle = std::optional<std::string>;

} // namespace glslayout
