#include "server/lsp/language_server.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/window.hpp"
#include "server/lsp/watched_files.hpp"
#include "server/platform/heap.hpp"
#include "server/version.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using namespace std::chrono_literals;

constexpr auto diskPollInterval = 1s;
/// Far shorter than the time between two keystrokes.
constexpr auto pauseInEdits = 5ms;

} // namespace

LanguageServer::LanguageServer(lsp::Connection& clientConnection, lsp::EventLoop& eventLoop)
    : connection(clientConnection), loop(eventLoop), project({.onIndexChanged = [this] {
          guardedLoop.post([this] {
              survey.restart();
              hostChecks.recheck();
              catchUp();
          });
      }}) {
    connection.router.request<lsp::InitializeParams>(
        "initialize", [this](const lsp::InitializeParams& params) { return initialize(params); });
    connection.router.notification<lsp::NoParams>("initialized", [this](lsp::NoParams) { start(); });
    connection.onIdle = [this] { catchUp(); };
    survey.onReadersChanged = [this] { catchUp(); };
    handleDocuments();
    handleWorkspace();
}

lsp::InitializeResult LanguageServer::initialize(const lsp::InitializeParams& params) {
    client = params.capabilities;
    documents.encoding = client.positionEncoding;
    initializationOptions = params.initializationOptions;
    hasClientCommands = initializationOptions["clientCommands"].isTrue();
    settings.initialize(params);

    lsp::InitializeResult result{"glslayout", std::string(version()), client.positionEncoding};
    for (const auto& offer : offers)
        offer(result);
    return result;
}

void LanguageServer::start() {
    if (!hasGlslang())
        connection.notify("window/showMessage",
                          lsp::MessageParams{lsp::MessageType::Warning, format("glslayout: {}", noGlslangNotice)});
    if (client.watchedFilesRegistration) {
        connection.request("client/registerCapability",
                           lsp::RegistrationParams{"workspace/didChangeWatchedFiles", fileWatchers()});
    }
    if (client.configurationRegistration)
        connection.request("client/registerCapability", lsp::RegistrationParams{"workspace/didChangeConfiguration"});
    settings.fetch();
    showIndexProgress();
}

void LanguageServer::handleDocuments() {
    lsp::Router& router = connection.router;
    router.notification<lsp::DidOpenParams>("textDocument/didOpen", [this](lsp::DidOpenParams params) {
        const std::string path = Documents::pathOf(params.uri);
        std::string language = std::move(params.languageId);
        diagnostics.abandon(path);
        documents.open(std::move(params));
        documents.setLanguage(path, std::move(language));
        lookForNewFiles();
    });
    router.notification<lsp::DidChangeParams>("textDocument/didChange", [this](const lsp::DidChangeParams& params) {
        const std::string path = Documents::pathOf(params.uri);
        awaitPauseIfOutrun(path);
        diagnostics.abandon(path);
        documents.change(params);
    });
    router.notification<lsp::DidSaveParams>("textDocument/didSave", [this](const lsp::DidSaveParams&) {
        diagnostics.retryFailures();
        survey.retryFailures();
        lookForNewFiles();
    });
    router.notification<lsp::DidCloseParams>("textDocument/didClose", [this](const lsp::DidCloseParams& params) {
        documents.close(params.uri);
        survey.restart();
    });
}

void LanguageServer::handleWorkspace() {
    lsp::Router& router = connection.router;
    router.notification<lsp::DidChangeWatchedFilesParams>(
        "workspace/didChangeWatchedFiles", [this](const lsp::DidChangeWatchedFilesParams& params) {
            if (affectsIndexes(params.events, project))
                project.refreshIndexes(Project::Refresh::InBackground);
            survey.restart();
            hostChecks.recheck();
        });
    router.notification<lsp::DidChangeConfigurationParams>("workspace/didChangeConfiguration",
                                                           std::bind_front(&EditorSettings::change, &settings));
    router.notification<lsp::DidChangeWorkspaceFoldersParams>(
        "workspace/didChangeWorkspaceFolders", [this](const lsp::DidChangeWorkspaceFoldersParams& params) {
            settings.changeFolders(params);
            showIndexProgress();
        });
}

/// An editor that watches no files gives no sign that some have come or gone.
void LanguageServer::lookForNewFiles() {
    if (!client.watchedFilesRegistration)
        project.refreshIndexes(Project::Refresh::IfCheap);
}

void LanguageServer::showIndexProgress() {
    if (client.workDoneProgress && settings.hasFolders() && !(indexProgress_ && indexProgress_->isShown()))
        indexProgress_.emplace(connection, "Indexing shaders", false);
}

/// While edits come faster than the rules can run, each check would be dropped unseen. It would only take a core from
/// the requests, and keep an old unit in memory.
void LanguageServer::awaitPauseIfOutrun(const std::string& editedPath) {
    awaitsPause_ = awaitsPause_ || diagnostics.isRunningRules(editedPath);
    if (awaitsPause_) {
        pause_.start(pauseInEdits, [this] {
            awaitsPause_ = false;
            catchUp();
        });
    }
}

/// Brings the client up to date with all that has happened, once no request is waiting.
void LanguageServer::catchUp() {
    if (awaitsPause_)
        return;
    if (indexProgress_ && indexProgress_->isShown() && project.areIndexesBuilt())
        indexProgress_.reset();
    dropStaleSections();
    diagnostics.update();
    hostChecks.update();
    announceAnalyses();
    pollDisk();
}

/// A document's analysis is of one section, and another may include files that this one does not.
void LanguageServer::dropStaleSections() {
    for (auto& [path, document] : documents.all()) {
        if (document.sections.empty())
            continue;
        Snapshot snapshot = documents.snapshot();
        const auto isCurrent = [&](const Analysis& section) { return snapshot.isCurrent(*section.dependencies); };
        if (!std::ranges::all_of(document.sections, isCurrent)) {
            document.sections.clear();
            document.analysis.reset();
        }
    }
}

void LanguageServer::announceAnalyses() {
    bool hasOutsideChange = false;
    std::erase_if(seen_, [&](const auto& entry) { return !documents.find(entry.first); });
    for (const auto& [path, document] : documents.all()) {
        const auto [entry, isNew] = seen_.try_emplace(path);
        Seen& seen = entry->second;
        if (seen.analysis.lock() == document.analysis)
            continue;
        hasOutsideChange |= !isNew && seen.version == documents.versionOf(path);
        seen = {documents.versionOf(path), document.analysis};
        pollsSinceAnalysis_ = 0;
        survey.restart();
        for (const auto& hook : onAnalysed)
            hook(document);
    }
    if (hasOutsideChange) {
        hostChecks.recheck();
        for (const auto& hook : onOutsideChange)
            hook();
    }
}

/// Even an editor that watches files watches only its own folders. The poll is a few `stat` calls.
void LanguageServer::pollDisk() {
    if (documents.all().empty() || std::exchange(isPolling_, true))
        return;
    diskPoll_.start(diskPollInterval, [this] {
        isPolling_ = false;
        lookForNewFiles();
        catchUp();
        survey.poll();
        hostChecks.poll();
        // Once for each pause in the typing.
        if (++pollsSinceAnalysis_ == 2)
            releaseFreeMemory();
    });
}

} // namespace glslayout
