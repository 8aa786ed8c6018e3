#pragma once

// What `ChildProcess` needs of each system.

#include "server/platform/child_process.hpp"

#ifdef _WIN32
#include <asio/windows/stream_handle.hpp>
#else
#include <asio/local/stream_protocol.hpp>
#endif

namespace glslayout {

#ifdef _WIN32
using ChildChannel = asio::windows::stream_handle;
using ChildId = HANDLE;
#else
// A socket rather than a pipe, because asio writes to one without raising SIGPIPE.
using ChildChannel = asio::local::stream_protocol::socket;
using ChildId = pid_t;
#endif

/// Starts a program, and opens the channels to its standard input and from its standard output.
/// Throws `std::system_error`.
ChildId spawn(std::vector<std::string> command, ChildChannel& input, ChildChannel& output);

/// Makes reads and writes fail at both ends, pending ones too. Any thread may call it.
void disconnect(ChildChannel& channel);

/// How the child ended, if it has. Once either of these has given an exit, `child` means nothing.
std::optional<ChildProcess::Exit> collectExit(ChildId child);
ChildProcess::Exit killAndCollectExit(ChildId child);

} // namespace glslayout
