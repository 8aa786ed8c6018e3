#pragma once

#include "analysis/twins/host_index.hpp"
#include "server/project/snapshot.hpp"

namespace glslayout {

/// The text of a buffer or a file, without a byte-order mark. Unlike `Snapshot::read`, it does not lex it as GLSL.
/// Empty if it cannot be read.
std::string hostTextOf(Snapshot& snapshot, const std::string& path);

/// The index of the workspace that a file is in. Only files that have changed are read again.
std::shared_ptr<const HostIndex> hostIndexFor(Snapshot& snapshot, const std::string& path);

std::shared_ptr<const FileSketch> sketchOf(Snapshot& snapshot, const HostIndex::File& file);

} // namespace glslayout
