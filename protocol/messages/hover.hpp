#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

using HoverParams = PositionParams;

struct Hover {
    MarkupContent contents;
    Range range;
};

inline void writeJson(JsonWriter& writer, const Hover& hover) {
    writer.object().field("contents", hover.contents).field("range", hover.range);
}

} // namespace glslayout::lsp
