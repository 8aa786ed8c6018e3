#pragma once

#include "protocol/event_loop.hpp"

namespace glslayout {

/// Lets other threads post tasks to a loop that outlives the session. Those that run after this has gone do nothing.
/// It must be declared ahead of the threads that use it.
class GuardedLoop {
public:
    explicit GuardedLoop(lsp::EventLoop& eventLoop) : loop(eventLoop) {}

    lsp::EventLoop& loop;

    void post(std::function<void()> task) const {
        loop.post([alive = std::weak_ptr(lifetime_), task = std::move(task)] {
            if (!alive.expired())
                task();
        });
    }

private:
    std::shared_ptr<void> lifetime_ = std::make_shared<char>();
};

} // namespace glslayout
