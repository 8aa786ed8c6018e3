#pragma once

#include "protocol/framing.hpp"
#include "protocol/json/json_writer.hpp"
#include "protocol/router.hpp"
#include "protocol/transport.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glslayout::lsp {

struct RpcMessage;

/// JSON-RPC with one client, and the LSP lifecycle around it. Messages are handled in order, and every request gets
/// exactly one reply. It handles `shutdown`, `exit` and `$/cancelRequest` itself; `initialize` goes to the router and
/// must be answered at once.
class Connection final : private Transport::Receiver {
public:
    /// What happens to a stream that does not open with an LSP header.
    enum class Strangers : std::uint8_t { Answer, Drop };

    explicit Connection(std::shared_ptr<Transport> transport, Strangers strangers = Strangers::Answer);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Begins to read. Set the handlers and hooks first.
    void start();
    /// Cancels the open requests, writes what is queued, and then calls `onClosed`.
    void close();

    /// `params` is anything that JsonWriter writes; `nullptr` for none.
    template <typename Params>
    void notify(std::string_view method, const Params& params) {
        sendCall({}, method, toJson(params));
    }

    /// Asks the client. `callback` gets the result, or nothing if the client answers with an error or a wrong type.
    /// It is not called if the connection closes first.
    template <typename Result, typename Params>
    void request(std::string_view method, const Params& params, std::function<void(std::optional<Result>)> callback) {
        sendRequest(method, toJson(params), [this, callback = std::move(callback)](const std::optional<Json>& json) {
            std::optional<Result> result;
            if (json)
                guarded("the client's result", [&] { result = json->as<Result>(); });
            callback(std::move(result));
        });
    }

    /// Asks the client for something whose result does not matter.
    template <typename Params>
    void request(std::string_view method, const Params& params) {
        sendRequest(method, toJson(params), nullptr);
    }

    Router router;
    /// All messages that have arrived are handled and their replies are out. Not called after `shutdown`.
    std::function<void()> onIdle;
    /// `initialize` has succeeded, and named the client's process.
    std::function<void(std::int32_t processId)> onClientProcess;
    /// A line for the log: a malformed message, a handler that threw, a broken stream.
    std::function<void(std::string_view)> onFault;
    /// The last call. The status is 0 after `shutdown`, and otherwise 1.
    std::function<void(int exitStatus)> onClosed;

private:
    enum class Phase : std::uint8_t { Uninitialized, Running, ShutDown, Closed };
    using ResultHandler = std::function<void(const std::optional<Json>&)>;

    void receive(std::string_view bytes) override;
    void caughtUp() override;
    void ended(std::string_view fault) override;

    void dispatch(const RpcMessage& message);
    void handleRequest(const RpcMessage& request);
    void routeRequest(const RpcMessage& request, const Reply& reply);
    void initialize(const Json& params, const Reply& reply);
    void handleNotification(const RpcMessage& notification);
    void handleResponse(const RpcMessage& response);
    void cancel(const std::string& id, std::vector<RpcMessage>& queued);
    void cancelDeferred(const std::optional<std::string>& onlyId = std::nullopt);

    void sendRequest(std::string_view method, std::string_view params, ResultHandler handler);
    void sendCall(std::string_view id, std::string_view method, std::string_view params);
    void send(std::string_view message);

    /// Runs `action`. Reports and returns what it throws.
    std::optional<RpcError> guarded(std::string_view subject, const std::function<void()>& action) const;
    void report(std::string_view subject, std::string_view fault) const;

    std::shared_ptr<Transport> transport_;
    Strangers strangers_;
    FrameReader frames_;
    Phase phase_ = Phase::Uninitialized;
    /// Calls that must wait for the reply to `initialize`.
    std::vector<std::string> heldBack_;
    std::vector<std::pair<std::string, std::weak_ptr<Reply::State>>> deferred_;
    std::map<std::string, ResultHandler> awaited_;
    std::int64_t lastRequestId_ = 0;
};

} // namespace glslayout::lsp
