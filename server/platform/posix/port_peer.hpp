#pragma once

#include <asio/ip/tcp.hpp>

#include <optional>

#include <sys/types.h>

namespace glslayout {

/// Only Linux can, and not under an emulator that lacks sock_diag(7).
bool canIdentifyPortPeers();

/// The user who owns the other end of a loopback connection. Nothing if the system does not say, as when that end has
/// been closed.
std::optional<uid_t> userOfPeer(asio::ip::tcp::socket& connection);

} // namespace glslayout
