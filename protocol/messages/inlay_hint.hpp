#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

using InlayHintParams = RangeParams;

struct InlayHint {
    Position position;
    std::string label;
};

inline void writeJson(JsonWriter& writer, const InlayHint& hint) {
    writer.object().field("position", hint.position).field("label", hint.label).field("paddingLeft", true);
}

} // namespace glslayout::lsp
