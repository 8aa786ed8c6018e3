#pragma once

#include "server/project/snapshot.hpp"

namespace glslayout {

/// The C and C++ files of the workspace that may include `path`, directly or not, going by the names in their
/// `#include` lines. The first call reads them all.
std::vector<std::string> hostFilesIncluding(Snapshot& snapshot, const std::string& path);

} // namespace glslayout
