#pragma once

#include <string_view>

namespace glslayout {

/// How many bytes two versions of a text are known to share at each end. The two stretches do not overlap.
struct SharedText {
    std::size_t atStart = 0;
    std::size_t atEnd = 0;
};

SharedText sharedTextOf(std::string_view a, std::string_view b);

} // namespace glslayout
