#pragma once

#include "protocol/messages/initialize.hpp"
#include "server/lsp/diagnostics.hpp"
#include "server/lsp/documents.hpp"
#include "server/session.hpp"

namespace glslayout {

/// One client's session: its lifecycle, settings and documents. Each LSP feature is a file in server/features/ that
/// sets its handlers on `connection.router` and reads what it needs from here, on the event loop's thread.
class LanguageServer final : public Session {
    /// Tasks that other threads post hold it weakly. First, since those threads run until the members below go.
    std::shared_ptr<void> lifetime_ = std::make_shared<char>();

public:
    LanguageServer(lsp::Connection& clientConnection, lsp::EventLoop& eventLoop);

    lsp::Connection& connection;
    lsp::EventLoop& loop;
    lsp::ClientCapabilities client;
    /// The client has the commands that code lenses and code actions may name.
    bool hasClientCommands = false;
    /// The editor's `glslayout` section.
    lsp::Json settings;

    Workspace workspace;
    Documents documents{workspace};
    Diagnostics diagnostics{connection, loop, workspace, documents, client};

    /// Features add what they offer. These are called on `initialize`, when the client is known.
    std::vector<std::function<void(lsp::InitializeResult&)>> offers;
    /// Called for an open document that has a new analysis.
    std::vector<std::function<void(const Document&)>> onAnalysed;
    /// Called when what is true of an open document may have changed without an edit to it: its settings, its
    /// includes, or what the user has selected.
    std::vector<std::function<void()>> onOutsideChange;

    /// Runs `task` on the event loop, unless the session has ended by then. Any thread may call it.
    void post(std::function<void()> task);

private:
    lsp::InitializeResult initialize(const lsp::InitializeParams& params);
    void start();
    void handleDocuments();
    void handleWorkspace();
    void setFolders(std::vector<std::string> folders);
    void fetchSettings();
    void applySettings(const std::vector<lsp::Json>& sections);
    void showIndexProgress();
    void releaseMemoryWhenQuiet();
    void catchUp();

    std::vector<std::string> folders_;
    /// For each open document, the last text and analysis that `catchUp` saw.
    std::map<std::string, std::pair<std::int32_t, std::weak_ptr<const Analysis>>> seen_;
    bool hasExclusions_ = false;
    bool showsIndexProgress_ = false;
    lsp::Timer diskPoll_{loop};
    bool isPolling_ = false;
    std::uint64_t pollsSinceAnalysis_ = 0;
};

std::unique_ptr<Session> makeLanguageServer(lsp::Connection& connection, lsp::EventLoop& loop);

} // namespace glslayout
