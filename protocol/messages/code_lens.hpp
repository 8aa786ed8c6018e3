#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct CodeLens {
    Range range;
    std::string title;
    /// Empty for a lens that is only text.
    std::string command;
    /// A JSON array, or empty for none.
    std::string arguments;
};

inline void writeJson(JsonWriter& writer, const CodeLens& lens) {
    const auto arguments = [&](JsonWriter& inner) { inner.raw(lens.arguments); };
    writer.object().field("range", lens.range).field("command", [&](JsonWriter& inner) {
        inner.object()
            .field("title", lens.title)
            .field("command", lens.command)
            .fieldIf(!lens.arguments.empty(), "arguments", arguments);
    });
}

} // namespace glslayout::lsp
