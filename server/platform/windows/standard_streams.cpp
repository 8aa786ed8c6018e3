#include "server/platform/standard_streams.hpp"

#include "protocol/stream_transport.hpp"
#include "server/platform/windows/blocking_stream.hpp"

#include <cstdio>
#include <optional>
#include <stdexcept>

#include <fcntl.h>
#include <io.h>

namespace glslayout {
namespace {

HANDLE handleOf(StandardStream stream) {
    constexpr DWORD names[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(names[static_cast<int>(stream)]);
}

std::optional<DWORD> consoleModeOf(StandardStream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) ? std::optional(mode) : std::nullopt;
}

/// The console is the shell's too, so its settings are put back.
class ConsoleSettings {
public:
    explicit ConsoleSettings(StandardStream stream) : stream_(stream), mode_(consoleModeOf(stream)) {
        if (mode_) {
            SetConsoleOutputCP(CP_UTF8);
            SetConsoleMode(handleOf(stream_), *mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;

    ~ConsoleSettings() {
        if (mode_) {
            std::fflush(nullptr);
            SetConsoleMode(handleOf(stream_), *mode_);
            SetConsoleOutputCP(codePage_);
        }
    }

private:
    StandardStream stream_;
    std::optional<DWORD> mode_;
    UINT codePage_ = GetConsoleOutputCP();
};

std::shared_ptr<BlockingStream> open(lsp::EventLoop& loop, StandardStream stream) {
    if (GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN)
        throw std::runtime_error("one of them is closed");
    return std::make_shared<BlockingStream>(loop, handleOf(stream));
}

} // namespace

void setUpStandardStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    static const ConsoleSettings output(StandardStream::Output);
    static const ConsoleSettings errors(StandardStream::Error);
}

bool isTerminal(StandardStream stream) {
    return consoleModeOf(stream).has_value();
}

std::shared_ptr<lsp::Transport> openStandardTransport(lsp::EventLoop& loop) {
    return std::make_shared<lsp::StreamTransport<BlockingStream>>(loop, open(loop, StandardStream::Input),
                                                                  open(loop, StandardStream::Output));
}

} // namespace glslayout
