#pragma once

#include "server/project/snapshot.hpp"

namespace glslayout {

/// The build trees, of any name, in the folders around a file that have a `CMakeLists.txt` or `meson.build`, nearest
/// first. No stamp tells when a folder's entries change, so each folder is listed only once.
std::vector<std::string> buildFoldersAround(Snapshot& snapshot, const std::string& path);

} // namespace glslayout
