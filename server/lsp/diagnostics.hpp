#pragma once

#include "protocol/connection.hpp"
#include "protocol/event_loop.hpp"
#include "protocol/messages/capabilities.hpp"
#include "protocol/messages/diagnostics.hpp"
#include "server/lsp/client_locations.hpp"
#include "server/lsp/compile_queue.hpp"
#include "server/lsp/worker.hpp"
#include "server/project/rule_results.hpp"

namespace glslayout {

/// Keeps the client's diagnostics in step with its documents. Our rules and glslang each run on a thread of their own,
/// so no request waits for either; all else happens on the event loop. The newest text wins.
class Diagnostics {
public:
    Diagnostics(lsp::Connection& connection, lsp::EventLoop& loop, Workspace& workspace, Documents& documents,
                const lsp::ClientCapabilities& client);

    /// Starts on each document whose diagnostics are out of date, and clears those of documents that have closed.
    void update();
    /// Drops the work on a document whose text is about to change. What is shown stays until the next result.
    void abandon(const std::string& path);

    /// Our rules' findings for an analysis that has a unit. If they are not ready, they are worked out now.
    std::shared_ptr<const RuleResults> ruleResultsOf(const Analysis& analysis);
    /// The findings that came from glslang's messages, if they are in for this analysis.
    std::span<const Finding> compileFindingsOf(const Analysis& analysis) const;
    lsp::Diagnostic toDiagnostic(const Finding& finding, ClientLocations& converter) const;

private:
    using ByPath = std::map<std::string, std::vector<lsp::Diagnostic>>;

    /// One analysis on its way through both threads.
    struct Round {
        AnalysisPtr analysis;
        std::shared_ptr<const RuleResults> rules;
        std::optional<CompileOutcome> outcome;
        std::vector<Finding> compileFindings;
    };

    struct State {
        std::shared_ptr<Round> round;
        /// The last round whose compile errors were shown, if it had any.
        std::shared_ptr<const Round> lastWithErrors;
        /// What this document adds to each file's diagnostics.
        ByPath shown;
        /// The version that each of those files had then, if it was open.
        std::map<std::string, std::int32_t> shownVersions;
        /// Tells whether a new round's rule findings say anything new.
        std::size_t shownRulesHash = 0;
    };

    /// Null unless the file's current round is on this analysis.
    const Round* roundOf(const Analysis& analysis) const;
    void start(const Document& document, State& state);
    /// Runs `step` and then goes on with the round, unless a newer one has replaced it.
    void deliver(const std::string& path, const std::weak_ptr<Round>& round, const std::function<void(Round&)>& step);
    void advance(const std::string& path, State& state);
    ByPath sortIntoFiles(const std::string& path, const Round& round, std::span<const Finding> compileFindings) const;
    void show(const std::string& path, State& state, ByPath diagnostics);
    void publish(const std::string& path);

    lsp::Connection& connection_;
    lsp::EventLoop& loop_;
    Workspace& workspace_;
    Documents& documents_;
    const lsp::ClientCapabilities& client_;
    std::map<std::string, State> states_;
    /// How each file with diagnostics was spelled, so that they are cleared under the same URI.
    std::map<std::string, std::string> publishedUris_;

    CompileQueue compiler_{loop_};
    Worker rulesWorker_;
};

} // namespace glslayout
