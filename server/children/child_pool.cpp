#include "server/children/child_pool.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace glslayout {
namespace {

/// Several times what a large shader takes in a child that has just started.
constexpr std::chrono::seconds patience{1};

} // namespace

/// A child, and the thread that waits for it.
struct ChildPool::Lane {
    explicit Lane(const ChildPool& pool) : timer(pool.loop_), child(pool.program_, pool.options_) {}
    ~Lane() { child.abort(); }

    bool isIdle() const { return !onDone; }

    Key key;
    std::function<void()> onDone;
    bool isOverdue = false;
    lsp::Timer timer;
    Child child;
    /// Last, so that it is joined before the child goes.
    std::jthread thread;
};

std::shared_ptr<ChildPool> ChildPool::shared(lsp::EventLoop& loop, ChildProgram program, ChildOptions options) {
    struct Entry {
        const lsp::EventLoop* loop;
        ChildProgram program;
        ChildOptions options;
        std::weak_ptr<ChildPool> pool;
    };
    static std::mutex mutex;
    static std::vector<Entry> entries;

    const std::scoped_lock lock(mutex);
    std::erase_if(entries, [](const Entry& entry) { return entry.pool.expired(); });
    for (const Entry& entry : entries) {
        if (entry.loop == &loop && entry.program == program && entry.options == options)
            return entry.pool.lock();
    }
    auto pool = std::make_shared<ChildPool>(loop, program, options);
    entries.push_back({&loop, program, std::move(options), pool});
    return pool;
}

ChildPool::ChildPool(lsp::EventLoop& loop, ChildProgram program, ChildOptions options)
    : loop_(loop), program_(program), options_(std::move(options)) {}

ChildPool::~ChildPool() = default;

void ChildPool::submit(Task task) {
    const auto older = std::ranges::find(waiting_, task.key, &Task::key);
    if (older == waiting_.end())
        waiting_.push_back(std::move(task));
    else
        *older = std::move(task);
    dispatch();
}

void ChildPool::withdraw(const Key& key) {
    waiting_.remove_if([&](const Task& task) { return task.key == key; });
}

void ChildPool::dropAll(const void* owner) {
    waiting_.remove_if([&](const Task& task) { return task.key.owner == owner; });
    std::erase_if(lanes_, [&](const std::shared_ptr<Lane>& lane) { return lane->key.owner == owner; });
    dispatch();
}

void ChildPool::dispatch() {
    for (const bool isBackground : {false, true}) {
        for (auto task = waiting_.begin(); task != waiting_.end();) {
            if (const std::shared_ptr<Lane> lane = task->isBackground == isBackground ? laneFor(*task) : nullptr) {
                start(lane, std::move(*task));
                task = waiting_.erase(task);
            } else {
                ++task;
            }
        }
    }
}

std::shared_ptr<ChildPool::Lane> ChildPool::laneFor(const Task& task) {
    const auto runsOlder = [&](const std::shared_ptr<Lane>& lane) { return lane->key == task.key; };
    if (const auto older = std::ranges::find_if(lanes_, runsOlder); older != lanes_.end()) {
        if (!(*older)->isOverdue)
            return nullptr;
        lanes_.erase(older);
    }
    // Background work never takes the last child, which it could keep for the whole time limit.
    const std::size_t busy = lanes_.size() - static_cast<std::size_t>(std::ranges::count_if(lanes_, &Lane::isIdle));
    if (busy + (task.isBackground ? 1 : 0) >= mostChildren)
        return nullptr;
    if (const auto idle = std::ranges::find_if(lanes_, &Lane::isIdle); idle != lanes_.end())
        return *idle;
    if (!std::ranges::all_of(lanes_, &Lane::isOverdue))
        return nullptr;
    return lanes_.emplace_back(std::make_shared<Lane>(*this));
}

void ChildPool::start(const std::shared_ptr<Lane>& lane, Task task) {
    lane->key = std::move(task.key);
    lane->onDone = std::move(task.onDone);
    lane->timer.start(patience, [this, &isOverdue = lane->isOverdue] {
        isOverdue = true;
        dispatch();
    });
    // A lane outlives its thread, and the pool its lanes.
    lane->thread = std::jthread([this, &child = lane->child, weak = std::weak_ptr(lane), run = std::move(task.run)] {
        run(child);
        loop_.post([this, weak] {
            if (const std::shared_ptr<Lane> alive = weak.lock())
                finish(*alive);
        });
    });
}

void ChildPool::finish(Lane& lane) {
    lane.thread.join();
    lane.timer.cancel();
    lane.key = {};
    lane.isOverdue = false;
    const auto onDone = std::exchange(lane.onDone, nullptr);
    dispatch();
    // One idle child is enough to keep warm.
    if (std::ranges::count_if(lanes_, &Lane::isIdle) > 1)
        lanes_.erase(std::ranges::find_if(lanes_, &Lane::isIdle));
    onDone();
}

} // namespace glslayout
