#include "server/lsp/compile_queue.hpp"

#include "server/lsp/worker.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

/// Several times what a large shader takes in a child that has just started.
constexpr std::chrono::seconds patience{1};
/// Each child may take its whole memory limit.
constexpr std::size_t mostLanes = 4;

} // namespace

/// A child, and the thread that waits for it.
struct CompileQueue::Lane {
    Lane(lsp::EventLoop& loop, const CompilerOptions& options) : timer(loop), compiler(options) {}
    ~Lane() { compiler.abort(); }

    bool isIdle() const { return !onDone; }

    std::string path;
    std::function<void(CompileOutcome)> onDone;
    bool isOverdue = false;
    lsp::Timer timer;
    CompilerProcess compiler;
    Worker worker;
};

CompileQueue::CompileQueue(lsp::EventLoop& loop, CompilerOptions options) : loop_(loop), options_(std::move(options)) {}

CompileQueue::~CompileQueue() = default;

void CompileQueue::submit(Request request) {
    const auto older = std::ranges::find(waiting_, request.path, &Request::path);
    if (older == waiting_.end())
        waiting_.push_back(std::move(request));
    else
        *older = std::move(request);
    dispatch();
}

void CompileQueue::dispatch() {
    for (Request& request : std::exchange(waiting_, {})) {
        if (const std::shared_ptr<Lane> lane = laneFor(request.path))
            start(lane, std::move(request));
        else
            waiting_.push_back(std::move(request));
    }
}

std::shared_ptr<CompileQueue::Lane> CompileQueue::laneFor(const std::string& path) {
    const auto hasOlderText = [&](const std::shared_ptr<Lane>& lane) { return !lane->isIdle() && lane->path == path; };
    if (const auto older = std::ranges::find_if(lanes_, hasOlderText); older != lanes_.end()) {
        if (!(*older)->isOverdue)
            return nullptr;
        lanes_.erase(older);
    }
    if (const auto idle = std::ranges::find_if(lanes_, &Lane::isIdle); idle != lanes_.end())
        return *idle;
    if (lanes_.size() == mostLanes || !std::ranges::all_of(lanes_, &Lane::isOverdue))
        return nullptr;
    return lanes_.emplace_back(std::make_shared<Lane>(loop_, options_));
}

void CompileQueue::start(const std::shared_ptr<Lane>& lane, Request request) {
    lane->path = std::move(request.path);
    lane->onDone = std::move(request.onDone);
    lane->timer.start(patience, [this, &isOverdue = lane->isOverdue] {
        isOverdue = true;
        dispatch();
    });
    // A lane outlives its thread, and the queue its lanes.
    lane->worker.submit(lane->path, [this, &compiler = lane->compiler, weak = std::weak_ptr(lane),
                                     makeJob = std::move(request.makeJob)] {
        const std::optional<CompileJob> job = hasGlslang() ? makeJob() : std::nullopt;
        loop_.post([this, weak, outcome = job ? compiler.compile(*job) : CompileResult{}]() mutable {
            if (const std::shared_ptr<Lane> alive = weak.lock())
                finish(*alive, std::move(outcome));
        });
    });
}

void CompileQueue::finish(Lane& lane, CompileOutcome outcome) {
    lane.timer.cancel();
    lane.isOverdue = false;
    const auto onDone = std::exchange(lane.onDone, nullptr);
    dispatch();
    // One idle child is enough to keep warm.
    if (std::ranges::count_if(lanes_, &Lane::isIdle) > 1)
        lanes_.erase(std::ranges::find(lanes_, &lane, &std::shared_ptr<Lane>::get));
    onDone(std::move(outcome));
}

} // namespace glslayout
