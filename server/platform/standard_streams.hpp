#pragma once

#include "protocol/event_loop.hpp"
#include "protocol/transport.hpp"

#include <cstdint>
#include <memory>

namespace glslayout {

enum class StandardStream : std::uint8_t { Input, Output, Error };

bool isTerminal(StandardStream stream);

/// Lends standard input and output, whether pipes, sockets, files or a terminal, to a transport. That makes them
/// non-blocking for every process that shares them, such as the shell, so the destructor puts them back as they were.
class StandardStreams {
public:
    /// Throws if either is closed.
    StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    ~StandardStreams();

    std::shared_ptr<lsp::Transport> openTransport(lsp::EventLoop& loop) const;

private:
    int inputFlags_;
    int outputFlags_;
};

} // namespace glslayout
