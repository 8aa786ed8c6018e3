#pragma once

#include "protocol/event_loop.hpp"
#include "server/children/compiler_process.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glslayout {

/// Compiles files in turn, off the event loop. One child does all the work until a job runs long. Then other files
/// go to another child, and a newer text of the same file ends that job. Use it on the loop's thread.
class CompileQueue {
public:
    struct Request {
        std::string path;
        /// Called on another thread. With no job, the outcome is an empty result.
        std::function<std::optional<CompileJob>()> makeJob;
        /// Called on the loop, unless a newer request for the path, or the queue's end, drops this one.
        std::function<void(CompileOutcome)> onDone;
    };

    explicit CompileQueue(lsp::EventLoop& loop, CompilerOptions options = {});
    ~CompileQueue();

    void submit(Request request);

private:
    struct Lane;

    void dispatch();
    /// Null if a request for this path must wait.
    std::shared_ptr<Lane> laneFor(const std::string& path);
    void start(const std::shared_ptr<Lane>& lane, Request request);
    void finish(Lane& lane, CompileOutcome outcome);

    lsp::EventLoop& loop_;
    CompilerOptions options_;
    std::vector<Request> waiting_;
    std::vector<std::shared_ptr<Lane>> lanes_;
};

} // namespace glslayout
