#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

struct InlayHintOptions {
    bool offsets = true;
    bool strides = true;
    /// Holes, and strides that are larger than their data.
    bool padding = true;
    bool isHexadecimal = false;

    bool operator==(const InlayHintOptions&) const = default;
};

struct InlayHint {
    /// Where in the file it is shown.
    std::uint32_t offset = 0;
    std::string label;
};

/// A hint after each member in `visible` that some block lays out, in the order of the text.
std::vector<InlayHint> inlayHints(const Unit& unit, const Location& visible, const InlayHintOptions& options);

} // namespace glslayout
