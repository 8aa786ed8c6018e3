#pragma once

#include "protocol/json/json_writer.hpp"

namespace glslayout::lsp {

/// `$/progress`. Members that are empty are not sent.
struct ProgressParams {
    /// JSON text: a string or a number.
    std::string_view token;
    /// "begin", "report" or "end".
    std::string_view kind;
    /// These two are only for "begin".
    std::string_view title;
    bool isCancellable = false;
    std::string_view message;
    std::optional<std::uint32_t> percentage;
};

inline void writeJson(JsonWriter& writer, const ProgressParams& params) {
    const auto value = [&](JsonWriter&) {
        writer.object()
            .field("kind", params.kind)
            .fieldIf(!params.title.empty(), "title", params.title)
            .fieldIf(params.isCancellable, "cancellable", true)
            .fieldIf(!params.message.empty(), "message", params.message)
            .fieldIf(params.percentage.has_value(), "percentage", params.percentage);
    };
    writer.object().field("token", [&](JsonWriter&) { writer.raw(params.token); }).field("value", value);
}

} // namespace glslayout::lsp
