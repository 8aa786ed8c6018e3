#pragma once

#include <asio/io_context.hpp>
#include <asio/windows/stream_handle.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace glslayout {

/// An overlapped pipe, with the part of a socket's interface that `StreamTransport` uses. Each operation owns its
/// bytes, since the system may use them after this has gone. Own it through a `std::shared_ptr`.
class PipeStream : public std::enable_shared_from_this<PipeStream> {
public:
    static constexpr int wait_write = 0;

    /// Takes over the handle.
    PipeStream(asio::io_context& context, HANDLE pipe) : pipe_(context, pipe) {}

    /// No call blocks in any case.
    void non_blocking(bool /*wanted*/) {}

    std::size_t read_some(asio::mutable_buffer buffer, std::error_code& error) {
        DWORD available = 0;
        if (PeekNamedPipe(pipe_.native_handle(), nullptr, 0, nullptr, &available, nullptr) && available > 0)
            return pipe_.read_some(buffer, error);
        error = asio::error::would_block;
        return 0;
    }

    void async_read_some(asio::mutable_buffer buffer, std::function<void(std::error_code, std::size_t)> done) {
        const auto bytes = std::make_shared<std::string>(buffer.size(), '\0');
        pipe_.async_read_some(asio::buffer(*bytes), [weak = weak_from_this(), bytes, buffer,
                                                     done = std::move(done)](std::error_code error, std::size_t size) {
            if (weak.expired())
                return;
            if (error == asio::error::broken_pipe)
                error = asio::error::eof;
            done(error, asio::buffer_copy(buffer, asio::buffer(*bytes, size)));
        });
    }

    /// Starts to write, and fails with `would_block`. Called again after `async_wait`, with at least the same bytes,
    /// it gives the result.
    std::size_t write_some(asio::const_buffer buffer, std::error_code& error) {
        if (const auto finished = std::exchange(finishedWrite_, std::nullopt)) {
            error = finished->first;
            return finished->second;
        }
        constexpr std::size_t mostBytes = std::size_t{64} << 10;
        const auto bytes =
            std::make_shared<std::string>(static_cast<const char*>(buffer.data()), std::min(buffer.size(), mostBytes));
        pipe_.async_write_some(asio::buffer(*bytes),
                               [weak = weak_from_this(), bytes](std::error_code fault, std::size_t size) {
                                   if (const std::shared_ptr<PipeStream> self = weak.lock()) {
                                       self->finishedWrite_.emplace(fault, size);
                                       std::exchange(self->onWritten_, nullptr)({});
                                   }
                               });
        error = asio::error::would_block;
        return 0;
    }

    void async_wait(int /*what*/, std::function<void(std::error_code)> done) { onWritten_ = std::move(done); }

private:
    asio::windows::stream_handle pipe_;
    std::optional<std::pair<std::error_code, std::size_t>> finishedWrite_;
    std::function<void(std::error_code)> onWritten_;
};

} // namespace glslayout
