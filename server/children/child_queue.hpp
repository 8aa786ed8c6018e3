#pragma once

#include "server/children/child_pool.hpp"

#include <exception>

namespace glslayout {

/// One owner's requests to the shared pool of a program's children, which runs them off the event loop. They end with
/// this object. Use it on the loop's thread.
template <typename Job, typename Result>
class ChildQueue {
public:
    struct Request {
        /// A request takes the place of this queue's waiting one with the same key, such as a file's older text.
        std::string key;
        /// Called on another thread. With no job, or in a build without the program, the outcome is an empty result.
        std::function<std::optional<Job>()> makeJob;
        /// Called on the loop, unless a newer request for the key, `withdraw` or the queue's end drops this one.
        std::function<void(ChildOutcome<Result>)> onDone;
        /// Waits behind all other requests.
        bool isBackground = false;
        /// Optional. Called on the other thread ahead of `onDone`, for work on the outcome that is too slow for the
        /// loop.
        std::function<void(const ChildOutcome<Result>&)> digest;
    };

    ChildQueue(lsp::EventLoop& loop, ChildProgram program, ChildOptions options = {})
        : pool_(ChildPool::shared(loop, program, std::move(options))) {}
    ChildQueue(const ChildQueue&) = delete;
    ChildQueue& operator=(const ChildQueue&) = delete;
    ~ChildQueue() { pool_->dropAll(this); }

    void submit(Request request) {
        const auto outcome = std::make_shared<ChildOutcome<Result>>();
        auto run = [outcome, makeJob = std::move(request.makeJob), digest = std::move(request.digest)](Child& child) {
            try {
                if (const std::optional<Job> job = child.isAvailable() ? makeJob() : std::nullopt)
                    *outcome = child.run<Result>(*job);
                if (digest)
                    digest(*outcome);
            } catch (const std::exception& error) {
                *outcome = ChildFailure{ChildFailure::Cause::NotStarted, error.what()};
            }
        };
        pool_->submit({.key = {this, std::move(request.key)},
                       .isBackground = request.isBackground,
                       .run = std::move(run),
                       .onDone = [outcome, onDone = std::move(request.onDone)] { onDone(std::move(*outcome)); }});
    }

    /// Drops the waiting request with this key. One that has started runs on.
    void withdraw(std::string key) { pool_->withdraw({this, std::move(key)}); }

private:
    std::shared_ptr<ChildPool> pool_;
};

} // namespace glslayout
