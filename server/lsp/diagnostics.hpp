#pragma once

#include "server/lsp/compile_queue.hpp"
#include "server/lsp/diagnostic_board.hpp"
#include "server/lsp/documents.hpp"
#include "server/lsp/guarded_loop.hpp"
#include "server/lsp/worker.hpp"
#include "server/project/findings.hpp"

namespace glslayout {

/// Checks the shader that each open document is shown as, on every edit. Our rules and glslang each run on a thread of
/// their own, so no request waits for either; all else happens on the event loop. The newest text wins.
class Diagnostics {
public:
    Diagnostics(const GuardedLoop& loop, Project& project, Documents& documents, DiagnosticBoard& board,
                const lsp::ClientCapabilities& client)
        : loop_(loop), project_(project), documents_(documents), board_(board), client_(client) {}

    /// Starts on each document whose diagnostics are out of date, and clears those of documents that have closed.
    void update();
    /// Drops the work on a document whose text is about to change. What is shown stays until the next result.
    void abandon(const std::string& path);
    /// Whether our rules are still at work on a document's current text.
    bool isRunningRules(const std::string& path) const;
    /// Has the next `update` start again wherever glslang gave no result, as after a time-out.
    void retryFailures();

    /// Our rules' findings for an analysis that has a unit, if they are in.
    std::shared_ptr<const ShaderFindings> ruleFindingsOf(const Analysis& analysis) const;
    /// The findings that came from glslang's messages, if they are in.
    std::vector<Finding> compileFindingsOf(const Analysis& analysis) const;

private:
    /// One analysis on its way through both threads.
    struct Round {
        AnalysisPtr analysis;
        std::shared_ptr<const ShaderFindings> rules;
        std::optional<CompileOutcome> outcome;
        std::vector<Finding> compileFindings;
    };

    struct State {
        std::shared_ptr<Round> round;
        /// The compile errors that were last shown, and the files that they lie in.
        std::vector<Finding> lastErrors;
        std::vector<SourcePtr> filesOfErrors;
        /// The other shaders that the rules last read. While they are held, the next run need not analyse them again.
        std::vector<std::shared_ptr<const void>> viewed;
        /// Tells whether a new round's rule findings say anything new.
        std::size_t shownRulesHash = 0;
        /// While `exclude` matches the file, the version that was last published as having no diagnostics.
        std::optional<std::int32_t> clearedVersion;
    };

    /// Null unless the file's current round is on this analysis.
    const Round* roundOf(const Analysis& analysis) const;
    void leaveOut(const std::string& path, State& state);
    void start(const Document& document, State& state);
    /// Runs `step` and then goes on with the round, unless a newer one has replaced it.
    void deliver(const std::string& path, const std::weak_ptr<Round>& round, const std::function<void(Round&)>& step);
    void advance(const std::string& path, State& state);
    void show(const std::string& path, const Round& round, std::span<const Finding> compileFindings);

    const GuardedLoop& loop_;
    Project& project_;
    Documents& documents_;
    DiagnosticBoard& board_;
    const lsp::ClientCapabilities& client_;
    std::map<std::string, State> states_;
    CompileQueue compiler_{loop_.loop};
    Worker rulesWorker_;
};

} // namespace glslayout
