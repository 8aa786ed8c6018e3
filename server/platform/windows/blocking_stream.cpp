#include "server/platform/windows/blocking_stream.hpp"

#include "server/platform/windows/win32.hpp"

#include <asio/error.hpp>

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>

namespace glslayout {
namespace {

/// So that a client which reads a large reply slowly is seen to make progress.
constexpr std::size_t mostBytesPerWrite = std::size_t{64} << 10;

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), asio::system_category()};
}

std::size_t readFrom(HANDLE handle, asio::mutable_buffer buffer, std::error_code& error) {
    DWORD size = 0;
    if (!ReadFile(handle, buffer.data(), static_cast<DWORD>(buffer.size()), &size, nullptr))
        error = GetLastError() == ERROR_BROKEN_PIPE ? asio::error::eof : lastError();
    // From a pipe, no bytes only means that none were written.
    else if (size == 0 && GetFileType(handle) != FILE_TYPE_PIPE)
        error = asio::error::eof;
    return size;
}

bool hasInput(HANDLE handle) {
    DWORD available = 0;
    return GetFileType(handle) == FILE_TYPE_DISK ||
           (PeekNamedPipe(handle, nullptr, 0, nullptr, &available, nullptr) && available > 0);
}

void runInPool(std::function<void()> task) {
    using Task = std::function<void()>;
    const auto run = [](PTP_CALLBACK_INSTANCE, void* given) { (*std::unique_ptr<Task>(static_cast<Task*>(given)))(); };
    auto owned = std::make_unique<Task>(std::move(task));
    win32::check(TrySubmitThreadpoolCallback(run, owned.get(), nullptr));
    std::ignore = owned.release();
}

} // namespace

/// It owns its bytes, since it may outlive the stream.
struct BlockingStream::Transfer {
    std::string bytes;
    std::error_code error;
};

/// The pool's way back to the loop, which is closed when the stream goes.
struct BlockingStream::Mailbox {
    std::mutex mutex;
    lsp::EventLoop* loop = nullptr;
};

BlockingStream::BlockingStream(lsp::EventLoop& loop, HANDLE handle)
    : handle_(handle), mailbox_(std::make_shared<Mailbox>()) {
    mailbox_->loop = &loop;
}

BlockingStream::~BlockingStream() {
    const std::scoped_lock lock(mailbox_->mutex);
    mailbox_->loop = nullptr;
}

std::size_t BlockingStream::read_some(asio::mutable_buffer buffer, std::error_code& error) {
    if (hasInput(handle_))
        return readFrom(handle_, buffer, error);
    error = asio::error::would_block;
    return 0;
}

void BlockingStream::async_read_some(asio::mutable_buffer buffer,
                                     std::function<void(std::error_code, std::size_t)> done) {
    start(
        [handle = handle_, size = buffer.size()] {
            Transfer read{std::string(size, '\0')};
            read.bytes.resize(readFrom(handle, asio::buffer(read.bytes), read.error));
            return read;
        },
        [buffer, done = std::move(done)](const Transfer& read) {
            done(read.error, asio::buffer_copy(buffer, asio::buffer(read.bytes)));
        });
}

std::size_t BlockingStream::write_some(asio::const_buffer bytes, std::error_code& error) {
    if (const auto finished = std::exchange(finishedWrite_, std::nullopt)) {
        error = finished->first;
        return finished->second;
    }
    std::string part(static_cast<const char*>(bytes.data()), std::min(bytes.size(), mostBytesPerWrite));
    start(
        [handle = handle_, part = std::move(part)] {
            DWORD size = 0;
            if (!WriteFile(handle, part.data(), static_cast<DWORD>(part.size()), &size, nullptr))
                return Transfer{.error = lastError()};
            return Transfer{part.substr(0, size)};
        },
        [this](const Transfer& written) {
            finishedWrite_.emplace(written.error, written.bytes.size());
            std::exchange(onWritten_, nullptr)({});
        });
    error = asio::error::would_block;
    return 0;
}

void BlockingStream::async_wait(int /*what*/, std::function<void(std::error_code)> done) {
    onWritten_ = std::move(done);
}

void BlockingStream::start(std::function<Transfer()> transfer, std::function<void(const Transfer&)> done) {
    runInPool([mailbox = mailbox_, transfer = std::move(transfer), done = std::move(done)] {
        auto deliver = [mailbox, done, result = transfer()] {
            if (mailbox->loop)
                done(result);
        };
        const std::scoped_lock lock(mailbox->mutex);
        if (mailbox->loop)
            mailbox->loop->post(std::move(deliver));
    });
}

} // namespace glslayout
