#pragma once

// What a workspace's host code says of one shader or header, with its names resolved to files.

#include "server/project/configuration.hpp"
#include "server/project/snapshot.hpp"

#include <set>

namespace glslayout {

/// The host files that have GLSL in a string, on disk or in an editor.
std::set<std::string> hostFilesWithGlsl(Snapshot& snapshot, const std::vector<IndexPtr>& indexes);

/// Those of them in which that GLSL may include `path`.
std::set<std::string> hostFilesNaming(Snapshot& snapshot, const std::vector<IndexPtr>& indexes,
                                      const std::string& path);

/// The files of each pipeline that host code loads this one into, itself included.
std::vector<std::vector<std::string>> pipelinesLoadedWith(Snapshot& snapshot, const std::string& path);

/// Each way in which a `shader!` macro compiles the file.
std::vector<Variant> macroCommandsFor(Snapshot& snapshot, const std::string& path);

} // namespace glslayout
