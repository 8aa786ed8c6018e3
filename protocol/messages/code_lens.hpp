#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct CodeLens {
    Range range;
    Command command;
};

inline void writeJson(JsonWriter& writer, const CodeLens& lens) {
    writer.object().field("range", lens.range).field("command", lens.command);
}

} // namespace glslayout::lsp
