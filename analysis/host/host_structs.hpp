#pragma once

#include "analysis/host/export.hpp"
#include "analysis/host/host_file.hpp"

namespace glslayout {

/// Adds a struct with the bytes of each layout, the structs that those hold, and assertions on them all.
/// Every number of the layouts must be known.
void addHostStructs(HostFile& file, std::span<const RecordLayout* const> layouts, TargetEnv env,
                    const ExportOptions& options);

/// A member's size with the tail padding that scalar packing leaves out, and that a host's struct or array has.
std::uint64_t paddedSize(const TypeLayout& layout);

} // namespace glslayout
