#include "protocol/event_loop.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>

#include <utility>

namespace glslayout::lsp {

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>(1)) {}

EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> task) {
    asio::post(*context_, std::move(task));
}

void EventLoop::run() {
    const auto keepRunning = asio::make_work_guard(*context_);
    context_->run();
    context_->restart();
}

void EventLoop::stop() {
    context_->stop();
}

struct Timer::Wait {
    asio::steady_timer timer;
};

Timer::Timer(EventLoop& loop) : loop_(loop) {}

Timer::~Timer() = default;

void Timer::start(std::chrono::milliseconds delay, std::function<void()> task) {
    wait_ = std::make_shared<Wait>(Wait{asio::steady_timer(loop_.context(), delay)});
    // asio reports success for a wait that was already due when it was cancelled, so its code is not enough.
    wait_->timer.async_wait([wait = std::weak_ptr(wait_), task = std::move(task)](std::error_code) {
        if (!wait.expired())
            task();
    });
}

void Timer::cancel() {
    wait_.reset();
}

} // namespace glslayout::lsp
