#include "analysis/source/shared_text.hpp"

#include <algorithm>

namespace glslayout {

SharedText sharedTextOf(std::string_view a, std::string_view b) {
    // Whole chunks are compared, for speed.
    constexpr std::size_t chunk = 64;
    const std::size_t shorter = std::min(a.size(), b.size());
    const auto chunkBefore = [](std::string_view text, std::size_t skipped) {
        return text.substr(text.size() - skipped - chunk, chunk);
    };
    SharedText shared;
    const auto hasChunkLeft = [&] { return shared.atStart + shared.atEnd + chunk <= shorter; };
    while (hasChunkLeft() && a.substr(shared.atStart, chunk) == b.substr(shared.atStart, chunk))
        shared.atStart += chunk;
    while (hasChunkLeft() && chunkBefore(a, shared.atEnd) == chunkBefore(b, shared.atEnd))
        shared.atEnd += chunk;
    return shared;
}

} // namespace glslayout
