#pragma once

#include "server/lsp/compile_queue.hpp"
#include "server/lsp/diagnostic_board.hpp"
#include "server/lsp/documents.hpp"
#include "server/lsp/guarded_loop.hpp"
#include "server/lsp/worker.hpp"
#include "server/project/findings.hpp"

#include <deque>

namespace glslayout {

/// Looks after the shaders that read the open documents and are not on screen: a header's other includers, and a
/// shader's other variants. It learns which packings they give to structs, and checks them one by one. There may be
/// thousands, so it works in the background, and only while the user is not typing.
class ReaderSurvey {
public:
    ReaderSurvey(const GuardedLoop& loop, Project& project, Documents& documents, DiagnosticBoard& board,
                 const lsp::ClientCapabilities& client)
        : loop_(loop), project_(project), documents_(documents), board_(board), client_(client) {}
    ~ReaderSurvey() { stop_.request_stop(); }

    /// Called when a document has lost its analysis, because its other readers have changed.
    std::function<void()> onReadersChanged;

    /// Something has changed: stops, and starts again after a pause.
    void restart();
    /// Looks for changes on disk, unless that would take more than a small share of the time.
    void poll();
    /// Has the next survey check again wherever glslang gave no result.
    void retryFailures();
    bool isIdle() const { return !isBusy_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Checked {
        DependenciesPtr dependencies;
        bool hasFailed = false;
    };

    struct Result {
        /// By the path of each document.
        std::map<std::string, OtherReaders> otherReaders;
        /// The shaders to keep reports of, and those of them whose reports are missing or out of date.
        std::set<ShaderId> wanted;
        std::deque<ShaderId> stale;
    };

    /// Runs on the worker.
    static Result survey(Snapshot& snapshot, const std::map<std::string, AnalysisPtr>& open,
                         const std::map<ShaderId, Checked>& checked);

    void start();
    void apply(Result result);
    void checkNext();
    void report(const Tracked<ShaderFindings>& found, const CompileOutcome& outcome);
    /// Runs `work` on the worker, and then what that returns on the loop, unless `restart` comes between.
    void inBackground(std::function<std::function<void()>(Snapshot&)> work);

    const GuardedLoop& loop_;
    Project& project_;
    Documents& documents_;
    DiagnosticBoard& board_;
    const lsp::ClientCapabilities& client_;

    std::map<ShaderId, Checked> checked_;
    std::deque<ShaderId> stale_;
    bool isBusy_ = false;
    Clock::time_point nextPoll_;
    std::stop_source stop_;
    lsp::Timer pause_{loop_.loop};
    CompileQueue compiler_{loop_.loop};
    Worker worker_;
};

} // namespace glslayout
