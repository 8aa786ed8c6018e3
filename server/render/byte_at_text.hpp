#pragma once

#include "analysis/queries/byte_at.hpp"

namespace glslayout {

class JsonWriter;

/// What `byteAt(layout, ...)` found, as a line with code between backticks:
/// "byte 133 (0x85): `motes[3].drift.y`, byte 1 of the `float` at 132".
std::string describeByte(const RecordLayout& layout, const ByteAt& at);

/// The same as an entry of `at` in the JSON of `show`.
void writeByte(JsonWriter& writer, const RecordLayout& layout, const ByteAt& at);

} // namespace glslayout
