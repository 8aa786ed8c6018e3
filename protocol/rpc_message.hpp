#pragma once

#include "protocol/json/json.hpp"
#include "protocol/reply.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glslayout::lsp {

/// One JSON-RPC message from the client.
struct RpcMessage {
    enum class Kind : std::uint8_t { Request, Notification, Response, Malformed };

    Kind kind = Kind::Malformed;
    /// As JSON text, so that 1 and "1" differ.
    std::string id = "null";
    std::string method;
    /// The parameters, or a response's result.
    Json payload;
    /// What a malformed or cancelled message is answered with, or what a response reports.
    std::optional<RpcError> error;
};

RpcMessage parseMessage(std::string_view text);

/// The text of a request or, with an empty `id`, of a notification. `id` and `params` are JSON text.
std::string printMessage(std::string_view id, std::string_view method, std::string_view params);

} // namespace glslayout::lsp
