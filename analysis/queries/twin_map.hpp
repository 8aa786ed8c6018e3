#pragma once

#include "analysis/queries/byte_map.hpp"

namespace glslayout {

struct Twin;

/// A block or struct above the host struct that fills it, with the members that differ marked. The twin must be one of
/// this very layout, and known.
ByteMap byteMapOfTwin(const RecordLayout& layout, const Twin& twin);

} // namespace glslayout
