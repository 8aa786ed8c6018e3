#pragma once

#include "protocol/json/json.hpp"
#include "protocol/reply.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace glslayout::lsp {

/// The parameters of a method that takes none.
struct NoParams {};

inline void readJson(const Json& /*json*/, NoParams& /*params*/) {}

/// Throws RpcError if they are not of this type.
template <typename Params>
Params readParams(const Json& params) {
    try {
        return params.as<Params>();
    } catch (const JsonError& error) {
        throw RpcError(ErrorCode::InvalidParams, error.what());
    }
}

/// Finds the handler of a method, and reads its parameters for it.
class Router {
public:
    /// `handler(Params)` returns the result: anything that JsonWriter writes, `nullptr` included.
    template <typename Params, typename Handler>
    void request(std::string_view method, Handler handler) {
        deferredRequest<Params>(method, [handler = std::move(handler)](Params&& params, const Reply& reply) mutable {
            reply.send(handler(std::move(params)));
        });
    }

    /// `handler(Params, Reply)` may keep the reply and answer later.
    template <typename Params, typename Handler>
    void deferredRequest(std::string_view method, Handler handler) {
        addRequest(method, [handler = std::move(handler)](const Json& params, const Reply& reply) mutable {
            handler(readParams<Params>(params), reply);
        });
    }

    template <typename Params, typename Handler>
    void notification(std::string_view method, Handler handler) {
        addNotification(method, [handler = std::move(handler)](const Json& params) mutable {
            handler(readParams<Params>(params));
        });
    }

    /// Throws RpcError for an unknown method or bad parameters, and whatever the handler throws.
    void routeRequest(std::string_view method, const Json& params, const Reply& reply) const;
    /// Likewise, but an unknown method is ignored.
    void routeNotification(std::string_view method, const Json& params) const;

private:
    using RequestHandler = std::function<void(const Json&, const Reply&)>;
    using NotificationHandler = std::function<void(const Json&)>;

    void addRequest(std::string_view method, RequestHandler handler);
    void addNotification(std::string_view method, NotificationHandler handler);

    std::map<std::string, RequestHandler, std::less<>> requests_;
    std::map<std::string, NotificationHandler, std::less<>> notifications_;
};

} // namespace glslayout::lsp
