#include "protocol/rpc_message.hpp"

#include "protocol/utf8.hpp"

#include <charconv>

namespace glslayout::lsp {

namespace {

constexpr std::size_t escapeSize = 6;

/// Whether `text` starts with the escape of one of the 1024 surrogates from `first` on.
bool startsWithSurrogate(std::string_view text, unsigned first) {
    unsigned unit = 0;
    if (text.starts_with("\\u") && text.size() >= escapeSize)
        std::from_chars(text.data() + 2, text.data() + escapeSize, unit, 16);
    return unit >= first && unit < first + 1024;
}

/// Replaces stray bytes and lone surrogates by characters that take as many columns, in UTF-8 and in UTF-16.
std::string withValidUnicode(std::string_view json) {
    constexpr unsigned high = 0xd800;
    constexpr unsigned low = 0xdc00;
    std::string valid(json);
    for (std::size_t at = 0; at < json.size();) {
        const std::string_view rest = json.substr(at);
        if (startsWithSurrogate(rest, high) && startsWithSurrogate(rest.substr(escapeSize), low)) {
            at += 2 * escapeSize;
            continue;
        }
        if (startsWithSurrogate(rest, high) || startsWithSurrogate(rest, low))
            valid.replace(at, escapeSize, "\\ufffd");
        else if (startsWithStrayByte(rest))
            valid[at] = '?';
        at += rest.starts_with("\\\\") ? 2 : characterSize(rest);
    }
    return valid;
}

/// Editors send what their buffers hold, valid or not, and to refuse one edit would put all later ones out of step.
Json parseWhateverItsText(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const JsonError&) {
        return Json::parse(withValidUnicode(text));
    }
}

} // namespace

RpcMessage parseMessage(std::string_view text) {
    using enum Json::Kind;
    Json json;
    try {
        json = parseWhateverItsText(text);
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
