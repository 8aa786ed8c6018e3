#pragma once

#include "protocol/event_loop.hpp"
#include "protocol/transport.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace glslayout {

/// Accepts connections from this user on this machine, and no others: a client can read whatever its server can.
class Acceptor {
public:
    struct Handlers {
        std::function<void(std::shared_ptr<lsp::Transport>)> onClient;
        /// A connection was refused, or could not be accepted.
        std::function<void(std::string_view)> onFault;
    };

    virtual ~Acceptor() = default;

    /// The path, or the host and the actual port.
    virtual std::string address() const = 0;
};

/// `address` is one of these. Throws on any other, or on one that is taken.
/// - On POSIX, a Unix socket: a path that holds a '/' or ends in ".sock", or "unix:PATH". A socket file that nobody
///   listens on is replaced, and the file is removed at the end.
/// - On Linux, a loopback port: "7000", "localhost:7000", "127.0.0.1:7000" or "[::1]:7000". 0 picks a free one.
/// - On Windows, a named pipe: "\\.\pipe\NAME", with either kind of slash.
std::unique_ptr<Acceptor> acceptOwnUser(lsp::EventLoop& loop, std::string_view address, Acceptor::Handlers handlers);

} // namespace glslayout
