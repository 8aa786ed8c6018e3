#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace asio {
class io_context;
} // namespace asio

namespace glslayout::lsp {

/// The one thread on which all messages are handled. Only `post` and `stop` may be called from other threads.
class EventLoop {
public:
    EventLoop();
    ~EventLoop();

    /// Runs `task` on the loop, after the tasks posted before it.
    void post(std::function<void()> task);
    /// Returns after `stop`. An exception from a task comes out here, and the loop may then be run again.
    void run();
    void stop();

    /// For code that does its own input and output.
    asio::io_context& context() { return *context_; }

private:
    std::unique_ptr<asio::io_context> context_;
};

/// Runs a task on the loop after a delay, unless it is restarted, cancelled or destroyed first.
class Timer {
public:
    explicit Timer(EventLoop& loop);
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer();

    void start(std::chrono::milliseconds delay, std::function<void()> task);
    void cancel();

private:
    struct Wait;

    EventLoop& loop_;
    std::shared_ptr<Wait> wait_;
};

} // namespace glslayout::lsp
