#pragma once

#include "protocol/messages/capabilities.hpp"
#include "server/lsp/compile_queue.hpp"
#include "server/lsp/documents.hpp"
#include "server/lsp/guarded_loop.hpp"
#include "server/lsp/progress_report.hpp"
#include "server/lsp/worker.hpp"

#include <variant>

namespace glslayout {

/// Answers requests that may read the whole project, without holding up the event loop. Each sees the buffers as they
/// were when it arrived, reports its progress if it takes long, and stops when it is cancelled.
class ProjectRequests {
public:
    /// Gives the result as JSON text, or throws `RpcError`. It may run on another thread, and twice, so it must read
    /// nothing of the session but its arguments and what it has captured by value.
    using Work = std::function<std::string(Snapshot&, const ClientFiles&)>;

    struct Kind {
        /// What the user is told is going on.
        std::string_view title;
        /// Most such requests concern one small shader, and take less time than waking a thread does.
        bool isTriedOnLoop = true;
        /// The result holds edits, so it is refused if a document has changed meanwhile.
        bool editsFiles = false;
        /// The editor asks by itself, to draw a file. That shows no progress, and waits for no index and no search.
        bool isForDisplay = false;
    };

    ProjectRequests(lsp::Connection& connection, const GuardedLoop& loop, Project& project, const Documents& documents,
                    const lsp::ClientCapabilities& client);
    ~ProjectRequests();

    /// `prepare(Params)` runs on the loop, and returns the `Work`.
    template <typename Params, typename Prepare>
    void handle(std::string_view method, Kind kind, Prepare prepare) {
        connection_.router.deferredRequest<Json>(
            method, [this, kind, prepare](const Json& params, const lsp::Reply& reply) {
                const auto send = [reply](const std::string& json) {
                    reply.send([&](JsonWriter& writer) { writer.raw(json); });
                };
                start(kind, prepare(lsp::readParams<Params>(params)), reply, send, params["workDoneToken"]);
            });
    }

    /// The same for a request that takes a further step. `onResult` runs on the loop, in place of sending the result.
    void start(Kind kind, Work work, const lsp::Reply& reply, std::function<void(const std::string&)> onResult,
               const Json& token = {});

    /// For `Work` to call: has the shared children compile a job, and waits for them.
    CompileOutcome compile(const CompileJob& job, const Snapshot& snapshot);

private:
    /// What the loop and the worker share.
    struct Status {
        std::atomic<bool> isCancelled = false;
        std::atomic<std::size_t> done = 0;
        std::atomic<std::size_t> total = 0;
    };

    struct Pending {
        Kind kind;
        Json token;
        lsp::Reply reply;
        std::function<void(const std::string&)> onResult;
        std::uint64_t changeCount = 0;
        std::shared_ptr<Status> status = std::make_shared<Status>();
        std::unique_ptr<ProgressReport> progress;
    };

    using Outcome = std::variant<std::string, lsp::RpcError>;

    static Outcome attempt(const Work& work, Snapshot& snapshot, const ClientFiles& files);
    static void answer(const Pending& request, const Outcome& outcome);

    void finish(std::uint64_t id, const Outcome& outcome);
    /// Passes cancellations to the worker, and its progress to the client, for as long as any request is pending.
    void keepWatch();

    lsp::Connection& connection_;
    const GuardedLoop& loop_;
    Project& project_;
    const Documents& documents_;
    const lsp::ClientCapabilities& client_;
    std::map<std::uint64_t, Pending> pending_;
    std::uint64_t lastId_ = 0;
    lsp::Timer watch_{loop_.loop};
    const std::thread::id loopThread_ = std::this_thread::get_id();
    CompileQueue compiler_{loop_.loop};
    Worker worker_;
    Worker displayWorker_;
};

} // namespace glslayout
