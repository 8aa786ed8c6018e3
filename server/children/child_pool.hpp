#pragma once

#include "protocol/event_loop.hpp"
#include "server/children/child.hpp"

#include <list>

namespace glslayout {

/// The children of one program, which all sessions share through a `ChildQueue` each. One child does all the work
/// until a job runs long. Then other requests go to another child, and a newer request with the same key ends that
/// job. Use it on the loop's thread.
class ChildPool {
public:
    /// Each child may take its whole memory limit.
    static constexpr std::size_t mostChildren = 4;

    struct Key {
        const void* owner = nullptr;
        std::string name;

        bool operator==(const Key&) const = default;
    };

    struct Task {
        Key key;
        bool isBackground = false;
        /// Called on another thread. It must not throw.
        std::function<void(Child&)> run;
        /// Called on the loop afterwards, unless the task has been dropped.
        std::function<void()> onDone;
    };

    /// The pool that all who pass the same arguments share. It ends when the last of them lets go.
    static std::shared_ptr<ChildPool> shared(lsp::EventLoop& loop, ChildProgram program, ChildOptions options);

    ChildPool(lsp::EventLoop& loop, ChildProgram program, ChildOptions options);
    ~ChildPool();

    /// Takes the place of a waiting task with the same key.
    void submit(Task task);
    /// Drops the waiting task with this key.
    void withdraw(const Key& key);
    /// Drops the owner's tasks, and waits for those that are running to stop.
    void dropAll(const void* owner);

private:
    struct Lane;

    void dispatch();
    /// Null if the task must wait.
    std::shared_ptr<Lane> laneFor(const Task& task);
    void start(const std::shared_ptr<Lane>& lane, Task task);
    void finish(Lane& lane);

    lsp::EventLoop& loop_;
    const ChildProgram program_;
    const ChildOptions options_;
    std::list<Task> waiting_;
    std::vector<std::shared_ptr<Lane>> lanes_;
};

} // namespace glslayout
