#pragma once

#include "protocol/event_loop.hpp"
#include "protocol/transport.hpp"

#include <asio/buffer.hpp>
#include <asio/error.hpp>

#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <utility>

namespace glslayout::lsp {

/// A client that leaves more than this unread is dropped.
inline constexpr std::size_t maxQueuedBytes = std::size_t{64} << 20;

/// A transport over asio streams, such as two pipes or, given twice, one socket. Own it through a `std::shared_ptr`.
template <typename Stream>
class StreamTransport final : public Transport, public std::enable_shared_from_this<StreamTransport<Stream>> {
public:
    StreamTransport(EventLoop& loop, std::shared_ptr<Stream> input, std::shared_ptr<Stream> output)
        : loop_(loop), input_(std::move(input)), output_(std::move(output)), patience_(loop) {
        input_->non_blocking(true);
        output_->non_blocking(true);
    }

    void start(Receiver& receiver) override {
        receiver_ = &receiver;
        awaitInput();
    }

    void send(std::string_view bytes) override {
        if (broken_)
            return;
        if (queue_.size() - written_ > maxQueuedBytes) {
            breakOff("the client has stopped reading");
            return;
        }
        queue_ += bytes;
        if (!awaitingOutput_)
            flush();
    }

    void close(std::function<void()> done) override {
        receiver_ = nullptr;
        done_ = std::move(done);
        finishIfClosing();
    }

private:
    /// So that a client which never pauses cannot starve idle work, timers and other clients.
    static constexpr int readsPerTurn = 16;
    /// How long a closing transport waits for its client to read more.
    static constexpr std::chrono::seconds closingPatience{2};

    /// A callback that calls `member` if this transport still exists.
    auto resume(auto member) {
        return [weak = this->weak_from_this(), member](const auto&... results) {
            if (const auto self = weak.lock())
                (*self.*member)(results...);
        };
    }

    void awaitInput() { input_->async_read_some(asio::buffer(chunk_), resume(&StreamTransport::onInput)); }

    void onInput(std::error_code error, std::size_t size) {
        for (int reads = 1; receiver_ && !error; ++reads) {
            receiver_->receive({chunk_.data(), size});
            if (reads == readsPerTurn)
                break;
            size = input_->read_some(asio::buffer(chunk_), error);
        }
        if (receiver_ && (!error || error == asio::error::would_block))
            receiver_->caughtUp();
        else if (error)
            end(error == asio::error::eof ? "" : error.message());
        if (receiver_)
            awaitInput();
    }

    void flush() {
        std::error_code error;
        while (written_ < queue_.size() && !error)
            written_ += output_->write_some(asio::buffer(queue_) + written_, error);
        if (written_ > queue_.size() / 2)
            queue_.erase(0, std::exchange(written_, 0));
        awaitingOutput_ = error == asio::error::would_block;
        if (awaitingOutput_)
            output_->async_wait(Stream::wait_write, resume(&StreamTransport::onWritable));
        else if (error)
            breakOff(error.message());
    }

    void onWritable(std::error_code /*unused: the next write reports it*/) {
        flush();
        finishIfClosing();
    }

    void breakOff(const std::string& fault) {
        broken_ = true;
        queue_.clear();
        written_ = 0;
        loop_.post([report = resume(&StreamTransport::end), fault] { report(fault); });
    }

    void end(std::string_view fault) {
        if (Receiver* receiver = std::exchange(receiver_, nullptr))
            receiver->ended(fault);
    }

    void finishIfClosing() {
        if (done_)
            patience_.start(queue_.empty() ? std::chrono::seconds(0) : closingPatience,
                            [this] { std::exchange(done_, nullptr)(); });
    }

    EventLoop& loop_;
    std::shared_ptr<Stream> input_;
    std::shared_ptr<Stream> output_;
    Timer patience_;
    Receiver* receiver_ = nullptr;
    std::function<void()> done_;
    std::string queue_;
    std::size_t written_ = 0;
    bool awaitingOutput_ = false;
    bool broken_ = false;
    std::array<char, std::size_t{64} << 10> chunk_;
};

} // namespace glslayout::lsp
