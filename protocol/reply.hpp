#pragma once

#include "protocol/json/json_writer.hpp"

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace glslayout::lsp {

enum class ErrorCode : int {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
    ContentModified = -32801,
    RequestCancelled = -32800,
};

/// Thrown by a handler to answer with this error. Any other exception gives `InternalError`.
class RpcError : public std::runtime_error {
public:
    RpcError(ErrorCode errorCode, const std::string& message) : std::runtime_error(message), code(errorCode) {}

    ErrorCode code;
};

/// The one answer that a request is owed. Copies share it: the first answer counts, and if the last copy goes without
/// one, the client gets an error. Use and destroy it on the event loop's thread.
class Reply {
public:
    using Deliver = std::function<void(std::string_view message)>;

    /// `id` is JSON text.
    Reply(std::string id, Deliver deliver);

    template <typename Result>
    void send(const Result& result) const {
        answer("result", toJson(result));
    }
    void fail(ErrorCode code, std::string_view message) const;

    /// Also true once the client has cancelled the request or gone, so that the work can be dropped.
    bool isAnswered() const;

private:
    friend class Connection;
    struct State;

    explicit Reply(std::shared_ptr<State> state) : state_(std::move(state)) {}
    void answer(std::string_view key, std::string_view json) const;

    std::shared_ptr<State> state_;
};

} // namespace glslayout::lsp
