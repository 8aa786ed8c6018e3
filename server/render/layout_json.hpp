#pragma once

#include "analysis/layout/layout.hpp"
#include "protocol/json/json_writer.hpp"

namespace glslayout {

/// One entry of `layouts` in the output of `show --format json`.
void writeJson(JsonWriter& writer, const RecordLayout& layout);
void writeJson(JsonWriter& writer, const MemberLayout& member);

} // namespace glslayout
