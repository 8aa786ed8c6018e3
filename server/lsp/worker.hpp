#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace glslayout {

/// A thread that runs tasks in order, where a new task replaces one with the same key that has not started.
class Worker {
public:
    /// The thread starts with the first task. Call this from one thread only.
    void submit(const std::string& key, std::function<void()> task);

private:
    using Task = std::pair<std::string, std::function<void()>>;

    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any hasTasks_;
    std::vector<Task> tasks_;
    /// Last, so that it stops before the rest goes.
    std::jthread thread_;
};

} // namespace glslayout
