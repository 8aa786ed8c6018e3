#pragma once

#include "analysis/queries/byte_map.hpp"

namespace glslayout {

/// The two types of a cast over the same bytes, with a verdict, and with the cells marked where they disagree.
ByteMap byteMapOfCast(const RecordLayout& source, const RecordLayout& target);

} // namespace glslayout
