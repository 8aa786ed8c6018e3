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

int checked(int result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

/// asio closes the descriptor that it is given, so it gets a copy. It also makes the stream non-blocking for every
/// process that shares it, such as the shell, so the flags are put back.
class BorrowedStream : public asio::posix::stream_descriptor {
public:
    BorrowedStream(lsp::EventLoop& loop, int original, int flags)
        : basic_stream_descriptor(loop.context(), checked(fcntl(original, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))),
          flags_(flags) {}
    ~BorrowedStream() { fcntl(native_handle(), F_SETFL, flags_); }

private:
    int flags_;
};

} // namespace

// They are so already.
void setUpStandardStreams() {}

bool isTerminal(StandardStream stream) {
    return isatty(static_cast<int>(stream)) == 1;
}

std::shared_ptr<lsp::Transport> openStandardTransport(lsp::EventLoop& loop) {
    // Both come first, since asio's own descriptors would take the place of a closed one.
    const int inputFlags = checked(fcntl(STDIN_FILENO, F_GETFL));
    const int outputFlags = checked(fcntl(STDOUT_FILENO, F_GETFL));
    return std::make_shared<lsp::StreamTransport<BorrowedStream>>(
        loop, std::make_shared<BorrowedStream>(loop, STDIN_FILENO, inputFlags),
        std::make_shared<BorrowedStream>(loop, STDOUT_FILENO, outputFlags));
}

} // namespace glslayout
