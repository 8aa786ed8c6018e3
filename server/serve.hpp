#pragma once

#include "server/session.hpp"

#include <string_view>

namespace glslayout {

/// Serves one client on standard input and output, until it exits, closes its end, or its process is gone.
/// Returns 0 if it sent `shutdown`, otherwise 1; or 2, after a line on standard error, if the streams are unusable.
int serveStdio(const SessionFactory& makeSession);

/// Serves any number of this user's clients, each with its own session, until SIGINT or SIGTERM. Names the address on
/// standard error once it listens. Returns 0; or 2, after a line on standard error, if the address is refused or taken.
/// See `acceptOwnUser` for the forms of `address`.
int serveListening(std::string_view address, const SessionFactory& makeSession);

} // namespace glslayout
