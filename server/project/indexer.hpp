#pragma once

#include "server/project/index.hpp"

#include <chrono>
#include <condition_variable>
#include <thread>

namespace glslayout {

/// Keeps the index of one folder, building it on a thread of its own. Any thread may use it.
class Indexer {
public:
    using Clock = std::chrono::steady_clock;

    struct Hooks {
        /// Called for each build, so that it sees the settings of that moment.
        std::function<PathFilter()> exclusions;
        /// Called from the indexer's thread for the first index and scan, and for each later one that differs.
        std::function<void()> onChanged;
    };

    /// Starts the first build.
    Indexer(const FileSource& files, std::string root, Hooks hooks);

    Clock::time_point startedAt() const { return started_; }
    /// The latest index. Null if the first is still not built at the deadline.
    IndexPtr index(Clock::time_point deadline = {});
    /// The same for the scan of host code, which follows each index.
    HostScanPtr hostScan(Clock::time_point deadline = {});
    /// Returns once the index is no older than this call.
    void refreshAndWait();
    /// Builds it again in the background. An index that comes out the same stays the same object.
    void refresh();
    /// The same, unless that would spend more than a small share of the time on indexing.
    void refreshIfCheap();

private:
    void run(const std::stop_token& stop);
    void announce(std::unique_lock<std::mutex>& lock, bool hasChanged);

    const FileSource& files_;
    std::string root_;
    Hooks hooks_;
    Clock::time_point started_ = Clock::now();

    std::mutex mutex_;
    std::condition_variable_any changed_;
    IndexPtr index_;
    HostScanPtr hostScan_;
    std::uint64_t requested_ = 1;
    std::uint64_t built_ = 0;
    Clock::time_point nextCheapRefresh_ = Clock::time_point::max();
    /// Last, so that it stops before the rest goes.
    std::jthread thread_;
};

} // namespace glslayout
