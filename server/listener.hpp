#pragma once

#include "protocol/event_loop.hpp"
#include "protocol/transport.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace glslayout {

/// Accepts connections from this machine alone, and stops the loop on SIGINT or SIGTERM.
class Listener {
public:
    using Accept = std::function<void(std::shared_ptr<lsp::Transport>)>;

    /// `address` is a loopback port ("7000", "localhost:7000", "127.0.0.1:7000", "[::1]:7000"; 0 picks a free one) or
    /// except on Windows a Unix socket (a path that holds a '/' or ends in ".sock", or "unix:PATH"), which only its
    /// owner may use. A socket file that nobody listens on is replaced. Throws on any other address, or one that is
    /// taken.
    Listener(lsp::EventLoop& loop, std::string_view address, Accept accept);
    /// Removes the socket file.
    ~Listener();

    /// The path, or the host and the actual port.
    const std::string& address() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace glslayout
