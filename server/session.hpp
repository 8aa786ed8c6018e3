#pragma once

#include "protocol/connection.hpp"
#include "protocol/event_loop.hpp"

#include <functional>
#include <memory>

namespace glslayout {

/// All that the server knows of one client. It is destroyed on the loop's thread, before its connection. The loop may
/// outlive it, so a task that it posts must check that it still exists.
class Session {
public:
    virtual ~Session() = default;
};

/// Makes a session, which sets its handlers on `connection.router` and may set `connection.onIdle`.
using SessionFactory = std::function<std::unique_ptr<Session>(lsp::Connection& connection, lsp::EventLoop& loop)>;

} // namespace glslayout
