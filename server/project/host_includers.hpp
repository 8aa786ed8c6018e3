#pragma once

#include "server/project/snapshot.hpp"

namespace glslayout {

/// The files around `path` that are not analysed as GLSL and may include a header: C and C++, other shading languages,
/// and templates.
std::vector<std::string> hostFilesAround(Snapshot& snapshot, const std::string& path);

/// Whether any of those may include `path` itself, going by the names in their `#include` lines. The first call reads
/// them all.
bool isIncludedByHost(Snapshot& snapshot, const std::string& path);

} // namespace glslayout
