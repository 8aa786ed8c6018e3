#pragma once

#include "protocol/json/json_writer.hpp"

namespace glslayout::lsp {

/// `$/progress` for work that the server has started.
struct ProgressParams {
    std::string_view token;
    /// "begin" or "end".
    std::string_view kind;
    /// Only for "begin".
    std::string_view title;
};

inline void writeJson(JsonWriter& writer, const ProgressParams& params) {
    writer.object().field("token", params.token).field("value", [&](JsonWriter&) {
        writer.object().field("kind", params.kind).fieldIf(!params.title.empty(), "title", params.title);
    });
}

} // namespace glslayout::lsp
