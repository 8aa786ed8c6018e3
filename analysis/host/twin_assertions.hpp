#pragma once

#include "analysis/host/export.hpp"
#include "analysis/host/host_file.hpp"

namespace glslayout {

/// Adds assertions on the twins of these layouts and of the structs in them: the structs that the user has written
/// for the host. A twin with the right bytes passes however it pads. Throws `ExportRefusal`.
void addTwinAssertions(HostFile& file, const Unit& unit, std::span<const RecordLayout* const> layouts,
                       const ExportOptions& options);

} // namespace glslayout
