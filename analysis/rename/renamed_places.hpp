#pragma once

#include "analysis/source/source_file.hpp"

#include <map>

namespace glslayout {

/// The text that a rename replaces, by path and then by offset. Each unit may have its own copy of a file.
using RenamedPlaces = std::map<std::string_view, std::map<std::uint32_t, Location>>;

inline bool isRenamed(const RenamedPlaces& places, const Location& location) {
    const auto file = places.find(location.file->path());
    return file != places.end() && file->second.contains(location.span.begin);
}

} // namespace glslayout
