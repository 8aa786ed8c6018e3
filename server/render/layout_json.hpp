#pragma once

#include "analysis/layout/layout.hpp"
#include "protocol/json_writer.hpp"

namespace glslayout {

/// One entry of `layouts` in the output of `show --format json`.
void writeJson(lsp::JsonWriter& writer, const RecordLayout& layout);
void writeJson(lsp::JsonWriter& writer, const MemberLayout& member);

} // namespace glslayout
