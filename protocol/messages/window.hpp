#pragma once

#include "protocol/json/json_writer.hpp"

#include <cstdint>
#include <string>

namespace glslayout::lsp {

enum class MessageType : std::uint8_t { Error = 1, Warning, Info, Log };

/// `window/showMessage`.
struct MessageParams {
    MessageType type = MessageType::Info;
    std::string message;
};

inline void writeJson(JsonWriter& writer, const MessageParams& params) {
    writer.object().field("type", params.type).field("message", params.message);
}

} // namespace glslayout::lsp
