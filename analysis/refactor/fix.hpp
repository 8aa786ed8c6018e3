#pragma once

#include "analysis/source/location.hpp"

#include <string>
#include <vector>

namespace glslayout {

/// Replaces the text at a location.
struct Edit {
    Location location;
    std::string text;
};

/// Whether every offset, size and stride stays as it is. Host code relies on those.
enum class Safety : std::uint8_t {
    KeepsLayout,
    /// So it is in this shader, but the text also serves shaders or macro settings that the unit does not show.
    KeepsLayoutHere,
    ChangesLayout,
};

struct Fix {
    std::string title;
    Safety safety = Safety::ChangesLayout;
    /// They refer to the original text, and do not overlap.
    std::vector<Edit> edits;
};

} // namespace glslayout
