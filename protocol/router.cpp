#include "protocol/router.hpp"

#include <stdexcept>

namespace glslayout::lsp {
namespace {

template <typename Handlers>
void add(Handlers& handlers, std::string_view method, typename Handlers::mapped_type handler) {
    if (!handlers.emplace(method, std::move(handler)).second)
        throw std::logic_error("two handlers for " + std::string(method));
}

} // namespace

void Router::routeRequest(std::string_view method, const Json& params, const Reply& reply) const {
    const auto found = requests_.find(method);
    if (found == requests_.end())
        throw RpcError(ErrorCode::MethodNotFound, "unknown method: " + std::string(method));
    found->second(params, reply);
}

void Router::routeNotification(std::string_view method, const Json& params) const {
    if (const auto found = notifications_.find(method); found != notifications_.end())
        found->second(params);
}

void Router::addRequest(std::string_view method, RequestHandler handler) {
    add(requests_, method, std::move(handler));
}

void Router::addNotification(std::string_view method, NotificationHandler handler) {
    add(notifications_, method, std::move(handler));
}

} // namespace glslayout::lsp
