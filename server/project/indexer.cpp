#include "server/project/indexer.hpp"

#include "server/log.hpp"
#include "server/project/host_scan.hpp"

namespace glslayout {

Indexer::Indexer(const FileSource& files, std::string root, Hooks hooks)
    : files_(files), root_(std::move(root)), hooks_(std::move(hooks)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

IndexPtr Indexer::index(Clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, deadline, [&] { return index_ != nullptr; });
    return index_;
}

HostScanPtr Indexer::hostScan(Clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, deadline, [&] { return hostScan_ != nullptr; });
    return hostScan_;
}

void Indexer::refreshAndWait() {
    refresh();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this, wanted = requested_] { return built_ >= wanted; });
}

void Indexer::refresh() {
    const std::scoped_lock lock(mutex_);
    ++requested_;
    changed_.notify_all();
}

void Indexer::refreshIfCheap() {
    const std::scoped_lock lock(mutex_);
    if (built_ == requested_ && Clock::now() >= nextCheapRefresh_) {
        ++requested_;
        changed_.notify_all();
    }
}

void Indexer::run(const std::stop_token& stop) {
    constexpr int restPerBuild = 100;
    // The latest build, whose stamps spare the next one its reading even if `index_` stayed as it was.
    IndexPtr latest;
    HostScanPtr latestScan;
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return built_ < requested_; }) && !stop.stop_requested()) {
        const std::uint64_t serving = requested_;
        const Clock::time_point start = Clock::now();
        lock.unlock();
        latest = std::make_shared<const Index>(files_, root_, hooks_.exclusions(), latest.get(), stop);
        log(index_ ? LogLevel::Debug : LogLevel::Info, "indexed {} in {} ms", root_,
            std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start).count());

        lock.lock();
        const bool hasChanged = !index_ || !index_->hasSameIncludes(*latest);
        if (hasChanged)
            index_ = latest;
        announce(lock, hasChanged);

        lock.unlock();
        latestScan = std::make_shared<const HostScan>(*latest, latestScan.get(), stop);
        lock.lock();
        const bool hasScanChanged = !hostScan_ || hostScan_->files() != latestScan->files();
        if (hasScanChanged)
            hostScan_ = latestScan;
        built_ = serving;
        nextCheapRefresh_ = Clock::now() + (Clock::now() - start) * restPerBuild;
        announce(lock, hasScanChanged);
    }
}

void Indexer::announce(std::unique_lock<std::mutex>& lock, bool hasChanged) {
    changed_.notify_all();
    lock.unlock();
    if (hasChanged && hooks_.onChanged)
        hooks_.onChanged();
    lock.lock();
}

} // namespace glslayout
