#include "server/platform/standard_streams.hpp"

#include "protocol/stream_transport.hpp"

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace glslayout {
namespace {

using Stream = asio::posix::stream_descriptor;

int checked(int result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

/// asio closes the descriptor that it is given, so it gets a copy.
std::shared_ptr<Stream> openCopy(lsp::EventLoop& loop, int descriptor) {
    return std::make_shared<Stream>(loop.context(), checked(fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
}

} // namespace

bool isTerminal(StandardStream stream) {
    return isatty(static_cast<int>(stream)) == 1;
}

StandardStreams::StandardStreams()
    : inputFlags_(checked(fcntl(STDIN_FILENO, F_GETFL))), outputFlags_(checked(fcntl(STDOUT_FILENO, F_GETFL))) {}

StandardStreams::~StandardStreams() {
    fcntl(STDIN_FILENO, F_SETFL, inputFlags_);
    fcntl(STDOUT_FILENO, F_SETFL, outputFlags_);
}

std::shared_ptr<lsp::Transport> StandardStreams::openTransport(lsp::EventLoop& loop) const {
    return std::make_shared<lsp::StreamTransport<Stream>>(loop, openCopy(loop, STDIN_FILENO),
                                                          openCopy(loop, STDOUT_FILENO));
}

} // namespace glslayout
