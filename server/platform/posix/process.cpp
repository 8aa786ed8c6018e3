#include "server/platform/process.hpp"

#include <cerrno>
#include <csignal>

namespace glslayout {

bool isProcessAlive(std::int32_t processId) {
    // Zero and below name groups of processes.
    return processId > 0 && (kill(processId, 0) == 0 || errno == EPERM);
}

void ignoreBrokenPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace glslayout
