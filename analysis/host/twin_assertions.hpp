#pragma once

#include "analysis/host/export.hpp"
#include "analysis/host/host_file.hpp"

namespace glslayout {

/// Adds static assertions on the user's own host structs ("twins") for these layouts and the structs in them. Only
/// offsets and sizes are checked, so a twin may pad in any way. Throws `ExportRefusal`.
void addTwinAssertions(HostFile& file, std::span<const Unit* const> units, std::span<const RecordLayout* const> layouts,
                       const ExportOptions& options);

} // namespace glslayout
