#include "server/lsp/worker.hpp"

#include "server/log.hpp"

#include <algorithm>

namespace glslayout {

void Worker::submit(const std::string& key, std::function<void()> task) {
    {
        const std::scoped_lock lock(mutex_);
        const auto waiting = std::ranges::find(tasks_, key, &Task::first);
        if (waiting == tasks_.end())
            tasks_.emplace_back(key, std::move(task));
        else
            waiting->second.swap(task);
    }
    if (thread_.joinable())
        hasTasks_.notify_one();
    else
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Worker::run(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!hasTasks_.wait(lock, stop, [&] { return !tasks_.empty(); }) || stop.stop_requested())
            return;
        const Task task = std::move(tasks_.front());
        tasks_.erase(tasks_.begin());
        lock.unlock();
        try {
            task.second();
        } catch (const std::exception& error) {
            log(LogLevel::Error, "{}: {}", task.first, error.what());
        }
    }
}

} // namespace glslayout
