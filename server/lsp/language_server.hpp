#pragma once

#include "protocol/messages/initialize.hpp"
#include "server/lsp/diagnostics.hpp"
#include "server/lsp/documents.hpp"
#include "server/lsp/editor_settings.hpp"
#include "server/lsp/host_checks.hpp"
#include "server/lsp/project_requests.hpp"
#include "server/lsp/reader_survey.hpp"
#include "server/session.hpp"

namespace glslayout {

/// One client's session: its lifecycle, settings and documents. Each LSP feature is a file in server/features/ that
/// sets its handlers on `connection.router` and reads what it needs from here, on the event loop's thread.
class LanguageServer final : public Session {
public:
    LanguageServer(lsp::Connection& clientConnection, lsp::EventLoop& eventLoop);

    lsp::Connection& connection;
    lsp::EventLoop& loop;
    /// Ahead of the members whose threads use it.
    GuardedLoop guardedLoop{loop};
    lsp::ClientCapabilities client;
    Json initializationOptions;
    /// The client has the commands that code lenses and code actions may name.
    bool hasClientCommands = false;

    Project project;
    EditorSettings settings{connection, project, client};
    Documents documents{project};
    DiagnosticBoard board{connection, loop, documents};
    Diagnostics diagnostics{guardedLoop, project, documents, board, client};
    ReaderSurvey survey{guardedLoop, project, documents, board, client};
    HostChecks hostChecks{connection, loop, project, documents, board, client};
    ProjectRequests projectRequests{connection, guardedLoop, project, documents, client};

    /// Features add what they offer. These are called on `initialize`, when the client is known.
    std::vector<std::function<void(lsp::InitializeResult&)>> offers;
    /// Called for an open document that has a new analysis.
    std::vector<std::function<void(const Document&)>> onAnalysed;
    /// Called when what is true of an open document may have changed without an edit to it: its settings, its
    /// includes, or what the user has selected.
    std::vector<std::function<void()>> onOutsideChange;

private:
    /// The last text and analysis of a document that `announceAnalyses` saw.
    struct Seen {
        std::optional<std::int32_t> version;
        std::weak_ptr<const Analysis> analysis;
    };

    lsp::InitializeResult initialize(const lsp::InitializeParams& params);
    void start();
    void handleDocuments();
    void handleWorkspace();
    void lookForNewFiles();
    void showIndexProgress();
    void awaitPauseIfOutrun(const std::string& editedPath);
    void catchUp();
    void dropStaleSections();
    void announceAnalyses();
    void pollDisk();

    /// By the path of each open document.
    std::map<std::string, Seen> seen_;
    std::optional<ProgressReport> indexProgress_;
    lsp::Timer pause_{loop};
    bool awaitsPause_ = false;
    lsp::Timer diskPoll_{loop};
    bool isPolling_ = false;
    std::uint64_t pollsSinceAnalysis_ = 0;
};

} // namespace glslayout
