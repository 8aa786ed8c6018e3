#include "protocol/connection.hpp"

#include "protocol/rpc_message.hpp"

#include <algorithm>
#include <array>

namespace glslayout::lsp {
namespace {

bool maySendBeforeInitialized(std::string_view method) {
    constexpr std::array<std::string_view, 4> allowed{"window/showMessage", "window/showMessageRequest",
                                                      "window/logMessage", "telemetry/event"};
    return std::ranges::find(allowed, method) != allowed.end();
}

constexpr const char* cancelledText = "the request was cancelled";

} // namespace

Connection::Connection(std::shared_ptr<Transport> transport, Strangers strangers)
    : transport_(std::move(transport)), strangers_(strangers) {}

Connection::~Connection() {
    // A reply that outlives the connection must not call into it.
    phase_ = Phase::Closed;
    cancelDeferred();
}

void Connection::start() {
    transport_->start(*this);
}

void Connection::close() {
    if (phase_ == Phase::Closed)
        return;
    cancelDeferred();
    const int status = std::exchange(phase_, Phase::Closed) == Phase::ShutDown ? 0 : 1;
    transport_->close([closed = onClosed, status] {
        if (closed)
            closed(status);
    });
}

void Connection::receive(std::string_view bytes) {
    frames_.feed(bytes);
    // All are read before any is handled, so that a cancellation overtakes its request.
    std::vector<RpcMessage> queued;
    while (const std::optional<FrameReader::Frame> next = frames_.next()) {
        if (!frames_.hasOpened() && strangers_ == Strangers::Drop) {
            ended("it did not open with an LSP header");
            return;
        }
        RpcMessage message = next->isFault
                                 ? RpcMessage{.error = RpcError(ErrorCode::ParseError, std::string(next->text))}
                                 : parseMessage(next->text);
        if (message.kind == RpcMessage::Kind::Notification && message.method == "$/cancelRequest")
            cancel(message.payload["id"].dump(), queued);
        else
            queued.push_back(std::move(message));
    }
    for (const RpcMessage& message : queued) {
        if (phase_ != Phase::Closed)
            dispatch(message);
    }
}

void Connection::caughtUp() {
    if (phase_ == Phase::Running && onIdle)
        guarded("idle work", onIdle);
}

void Connection::ended(std::string_view fault) {
    if (!fault.empty())
        report("closing the connection", fault);
    close();
}

void Connection::dispatch(const RpcMessage& message) {
    switch (message.kind) {
    case RpcMessage::Kind::Malformed: report("malformed message", message.error->what()); [[fallthrough]];
    case RpcMessage::Kind::Request: handleRequest(message); break;
    case RpcMessage::Kind::Notification: handleNotification(message); break;
    case RpcMessage::Kind::Response: handleResponse(message); break;
    }
}

void Connection::handleRequest(const RpcMessage& request) {
    const Reply reply(request.id, [this](std::string_view message) { send(message); });
    std::optional<RpcError> error = request.error;
    if (!error)
        error = guarded(request.method, [&] { routeRequest(request, reply); });
    if (error)
        reply.fail(error->code, error->what());
    if (!reply.isAnswered()) {
        std::erase_if(deferred_, [](const auto& entry) { return entry.second.expired(); });
        deferred_.emplace_back(request.id, reply.state_);
    }
}

void Connection::routeRequest(const RpcMessage& request, const Reply& reply) {
    if (phase_ == Phase::ShutDown) {
        reply.fail(ErrorCode::InvalidRequest, "the server has been shut down");
    } else if (request.method == "initialize") {
        initialize(request.payload, reply);
    } else if (phase_ == Phase::Uninitialized) {
        reply.fail(ErrorCode::ServerNotInitialized, "the first request must be initialize");
    } else if (request.method == "shutdown") {
        phase_ = Phase::ShutDown;
        reply.send(nullptr);
    } else {
        router.routeRequest(request.method, request.payload, reply);
    }
}

void Connection::initialize(const Json& params, const Reply& reply) {
    if (phase_ != Phase::Uninitialized)
        throw RpcError(ErrorCode::InvalidRequest, "the server is initialized already");
    router.routeRequest("initialize", params, reply);
    phase_ = Phase::Running;
    for (const std::string& message : std::exchange(heldBack_, {}))
        send(message);
    if (onClientProcess && params["processId"].hasValue())
        onClientProcess(params["processId"].as<std::int32_t>());
}

void Connection::handleNotification(const RpcMessage& notification) {
    if (notification.method == "exit")
        close();
    else if (phase_ == Phase::Running)
        guarded(notification.method, [&] { router.routeNotification(notification.method, notification.payload); });
}

void Connection::handleResponse(const RpcMessage& response) {
    if (response.error)
        report("the client answered with an error", response.error->what());
    const auto awaited = awaited_.extract(response.id);
    if (awaited && phase_ != Phase::ShutDown)
        guarded("response", [&] { awaited.mapped()(response.error ? std::nullopt : std::optional(response.payload)); });
}

void Connection::cancel(const std::string& id, std::vector<RpcMessage>& queued) {
    for (RpcMessage& message : queued) {
        if (message.kind == RpcMessage::Kind::Request && message.id == id)
            message.error = RpcError(ErrorCode::RequestCancelled, cancelledText);
    }
    cancelDeferred(id);
}

void Connection::cancelDeferred(const std::optional<std::string>& onlyId) {
    for (const auto& [id, weakState] : deferred_) {
        if (auto state = weakState.lock(); state && (!onlyId || id == *onlyId))
            Reply(std::move(state)).fail(ErrorCode::RequestCancelled, cancelledText);
    }
}

void Connection::sendRequest(std::string_view method, std::string_view params, ResultHandler handler) {
    const std::string id = std::to_string(++lastRequestId_);
    if (handler)
        awaited_.emplace(id, std::move(handler));
    sendCall(id, method, params);
}

void Connection::sendCall(std::string_view id, std::string_view method, std::string_view params) {
    std::string message = printMessage(id, method, params);
    if (phase_ == Phase::Uninitialized && !maySendBeforeInitialized(method))
        heldBack_.push_back(std::move(message));
    else if (phase_ != Phase::ShutDown)
        send(message);
}

void Connection::send(std::string_view message) {
    if (phase_ != Phase::Closed)
        transport_->send(frame(message));
}

std::optional<RpcError> Connection::guarded(std::string_view subject, const std::function<void()>& action) const {
    std::optional<RpcError> thrown;
    try {
        action();
        return std::nullopt;
    } catch (const RpcError& error) {
        thrown = error;
    } catch (const std::exception& error) {
        thrown = RpcError(ErrorCode::InternalError, error.what());
    } catch (...) {
        thrown = RpcError(ErrorCode::InternalError, "unknown exception");
    }
    report(subject, thrown->what());
    return thrown;
}

void Connection::report(std::string_view subject, std::string_view fault) const {
    if (onFault)
        onFault(std::string(subject).append(": ").append(fault));
}

} // namespace glslayout::lsp
