#pragma once

#include "analysis/support/format.hpp"

#include <cstdint>

namespace glslayout {

/// `1 file` or `12 files`.
inline std::string counted(std::uint64_t count, std::string_view noun) {
    return format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string bytesText(std::uint64_t count) {
    return counted(count, "byte");
}

/// Adds an item to a list, behind a separator unless it is the first.
inline void appendItem(std::string& list, std::string_view separator, std::string_view item) {
    if (!list.empty())
        list += separator;
    list += item;
}

} // namespace glslayout
