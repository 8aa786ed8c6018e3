#include "protocol/rpc_message.hpp"

namespace glslayout::lsp {

RpcMessage parseMessage(std::string_view text) {
    using enum Json::Kind;
    Json json;
    try {
        json = Json::parse(text);
    } catch (const JsonError& error) {
        return {.error = RpcError(ErrorCode::ParseError, error.what())};
    }

    RpcMessage message;
    const Json id = json["id"];
    const Json method = json["method"];
    const bool hasId = id.kind() == Integer || id.kind() == String;
    if (hasId)
        message.id = id.dump();

    if (method.kind() == String && (hasId || id.kind() == Missing)) {
        message.kind = hasId ? RpcMessage::Kind::Request : RpcMessage::Kind::Notification;
        message.method = method.string();
        message.payload = json["params"];
    } else if (method.kind() == Missing && (json["result"].kind() != Missing || json["error"].hasValue())) {
        message.kind = RpcMessage::Kind::Response;
        message.payload = json["result"];
        if (json["error"].hasValue())
            message.error = RpcError(ErrorCode::RequestFailed, json["error"].dump());
    } else {
        message.error = RpcError(ErrorCode::InvalidRequest, "not a JSON-RPC request, notification or response");
    }
    return message;
}

std::string printMessage(std::string_view id, std::string_view method, std::string_view params) {
    const auto raw = [](std::string_view json) { return [json](JsonWriter& writer) { writer.raw(json); }; };
    JsonWriter writer;
    writer.object()
        .field("jsonrpc", "2.0")
        .fieldIf(!id.empty(), "id", raw(id))
        .field("method", method)
        .fieldIf(params != "null", "params", raw(params));
    return writer.take();
}

} // namespace glslayout::lsp
