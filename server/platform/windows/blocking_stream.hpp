#pragma once

#include "protocol/event_loop.hpp"

#include <asio/buffer.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <system_error>

#include <windows.h>

namespace glslayout {

/// One direction of a handle that was not opened for overlapped use, and which asio therefore cannot wait for, with
/// the part of asio's interface that `StreamTransport` uses. Calls that may block run in the system's thread pool.
class BlockingStream {
public:
    static constexpr int wait_write = 0;

    /// The handle stays open.
    BlockingStream(lsp::EventLoop& loop, HANDLE handle);
    BlockingStream(const BlockingStream&) = delete;
    BlockingStream& operator=(const BlockingStream&) = delete;
    /// A call that still blocks is left behind, and its result is dropped.
    ~BlockingStream();

    /// No call blocks in any case.
    void non_blocking(bool /*wanted*/) {}

    /// Fails with `would_block` unless some input is known to be there. Not while `async_read_some` is pending.
    std::size_t read_some(asio::mutable_buffer buffer, std::error_code& error);
    void async_read_some(asio::mutable_buffer buffer, std::function<void(std::error_code, std::size_t)> done);

    /// Starts to write, and fails with `would_block`. Called again after `async_wait`, with at least the same bytes,
    /// it gives the result.
    std::size_t write_some(asio::const_buffer bytes, std::error_code& error);
    void async_wait(int /*what*/, std::function<void(std::error_code)> done);

private:
    struct Transfer;
    struct Mailbox;

    /// Runs `transfer` in the pool, and then `done` on the loop if this still exists.
    void start(std::function<Transfer()> transfer, std::function<void(const Transfer&)> done);

    HANDLE handle_;
    std::shared_ptr<Mailbox> mailbox_;
    std::optional<std::pair<std::error_code, std::size_t>> finishedWrite_;
    std::function<void(std::error_code)> onWritten_;
};

} // namespace glslayout
