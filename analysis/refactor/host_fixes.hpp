#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/twins/twin.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Adds `alignas` or padding fields to the host struct in `file`, where that alone makes it agree.
std::vector<Fix> hostStructFixes(const Twin& twin, const SourceFile& file);

/// For a struct that both languages read, writes out the padding that only the shader has. That moves nothing in
/// `unit`.
std::vector<Fix> sharedStructFixes(const Twin& twin, const Unit& unit);

} // namespace glslayout
