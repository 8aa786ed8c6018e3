#pragma once

// Splits a file at its dialect's markers.

#include "analysis/dialects/section.hpp"

namespace glslayout {

/// The first line that starts a section or a block of this dialect. Empty if there is none.
std::string_view firstSectionMarker(const SourceFile& file, const EngineDialect& dialect);

/// Never empty. `whole` has a dialect, and `files` finds its includes.
std::vector<Section> splitAtMarkers(const Section& whole, IncludeResolver& files);

} // namespace glslayout
