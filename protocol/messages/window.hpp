#pragma once

#include "protocol/messages/common.hpp"

#include <cstdint>
#include <string>

namespace glslayout::lsp {

enum class MessageType : std::uint8_t { Error = 1, Warning, Info, Log };

/// `window/showMessage`.
struct MessageParams {
    MessageType type = MessageType::Info;
    std::string message;
};

/// `window/showDocument`, which gives the document the focus.
struct ShowDocumentParams {
    Location selection;
};

inline void writeJson(JsonWriter& writer, const ShowDocumentParams& params) {
    writer.object()
        .field("uri", params.selection.uri)
        .field("takeFocus", true)
        .field("selection", params.selection.range);
}

inline void readJson(const Json& json, ShowDocumentParams& params) {
    json.get("uri", params.selection.uri);
    json.get("selection", params.selection.range);
}

inline void writeJson(JsonWriter& writer, const MessageParams& params) {
    writer.object().field("type", params.type).field("message", params.message);
}

} // namespace glslayout::lsp
