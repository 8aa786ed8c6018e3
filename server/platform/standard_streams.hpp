#pragma once

#include "protocol/event_loop.hpp"
#include "protocol/transport.hpp"

#include <cstdint>
#include <memory>

namespace glslayout {

enum class StandardStream : std::uint8_t { Input, Output, Error };

/// Called first thing. Until the program exits, the streams carry bytes unchanged, and a terminal reads them as UTF-8
/// with colour codes.
void setUpStandardStreams();

bool isTerminal(StandardStream stream);

/// A transport over standard input and output, whether pipes, sockets, files or a terminal. Throws if either is closed.
std::shared_ptr<lsp::Transport> openStandardTransport(lsp::EventLoop& loop);

} // namespace glslayout
