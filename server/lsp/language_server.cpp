#include "server/lsp/language_server.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/progress.hpp"
#include "protocol/messages/window.hpp"
#include "server/features/features.hpp"
#include "server/platform/heap.hpp"
#include "server/version.hpp"
#include "server/workspace/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using namespace std::chrono_literals;

/// A small workspace is indexed within this, so its first answer is complete. A large one is not waited for.
constexpr auto indexPatience = 30ms;
constexpr auto diskPollInterval = 1s;
constexpr std::string_view indexProgressToken = "glslayout/index";
constexpr std::string_view settingsSection = "glslayout";
constexpr std::string_view watchedFiles =
    "**/{glslayout.json,compile_commands.json,*.glsl*,*.vert,*.tesc,*.tese,*.geom,*.frag,*.comp,*.rgen,*.rint,*.rahit,"
    "*.rchit,*.rmiss,*.rcall,*.task,*.mesh,*.vs,*.fs,*.gs,*.vsh,*.fsh,*.h,*.hpp,*.inl,*.inc}";

} // namespace

std::unique_ptr<Session> makeLanguageServer(lsp::Connection& connection, lsp::EventLoop& loop) {
    return std::make_unique<LanguageServer>(connection, loop);
}

LanguageServer::LanguageServer(lsp::Connection& clientConnection, lsp::EventLoop& eventLoop)
    : connection(clientConnection), loop(eventLoop),
      workspace({.indexPatience = indexPatience, .onIndexBuilt = [this] { post([this] { catchUp(); }); }}) {
    connection.router.request<lsp::InitializeParams>(
        "initialize", [this](const lsp::InitializeParams& params) { return initialize(params); });
    connection.router.notification<lsp::NoParams>("initialized", [this](lsp::NoParams) { start(); });
    connection.onIdle = [this] { catchUp(); };
    handleDocuments();
    handleWorkspace();
    addFeatures(*this);
}

void LanguageServer::post(std::function<void()> task) {
    loop.post([alive = std::weak_ptr(lifetime_), task = std::move(task)] {
        if (!alive.expired())
            task();
    });
}

lsp::InitializeResult LanguageServer::initialize(const lsp::InitializeParams& params) {
    client = params.capabilities;
    documents.encoding = client.positionEncoding;
    hasClientCommands = params.initializationOptions["clientCommands"].isTrue();
    std::vector<std::string> folders;
    folders.reserve(params.workspaceFolders.size());
    for (const lsp::WorkspaceFolder& folder : params.workspaceFolders)
        folders.push_back(Documents::pathOf(folder.uri));
    settings = params.initializationOptions["settings"];
    setFolders(std::move(folders));

    lsp::InitializeResult result{"glslayout", std::string(version()), client.positionEncoding};
    for (const auto& offer : offers)
        offer(result);
    return result;
}

void LanguageServer::start() {
    if (client.watchedFilesRegistration) {
        connection.request("client/registerCapability",
                           lsp::RegistrationParams{"workspace/didChangeWatchedFiles", {std::string(watchedFiles)}});
    }
    if (client.configurationRegistration)
        connection.request("client/registerCapability", lsp::RegistrationParams{"workspace/didChangeConfiguration"});
    fetchSettings();
    showIndexProgress();
}

void LanguageServer::handleDocuments() {
    lsp::Router& router = connection.router;
    // An editor that watches no files gives no other sign that some may have come or gone.
    const auto lookForNewFiles = [this] {
        if (!client.watchedFilesRegistration)
            workspace.refreshIndexes(Workspace::Refresh::IfCheap);
    };
    router.notification<lsp::DidOpenParams>("textDocument/didOpen", [this, lookForNewFiles](lsp::DidOpenParams params) {
        diagnostics.abandon(Documents::pathOf(params.uri));
        documents.open(std::move(params));
        lookForNewFiles();
    });
    router.notification<lsp::DidChangeParams>("textDocument/didChange", [this](const lsp::DidChangeParams& params) {
        diagnostics.abandon(Documents::pathOf(params.uri));
        documents.change(params);
    });
    router.notification<lsp::DidSaveParams>("textDocument/didSave",
                                            [lookForNewFiles](const lsp::DidSaveParams&) { lookForNewFiles(); });
    router.notification<lsp::DidCloseParams>(
        "textDocument/didClose", [this](const lsp::DidCloseParams& params) { documents.close(params.uri); });
}

void LanguageServer::handleWorkspace() {
    lsp::Router& router = connection.router;
    router.notification<lsp::DidChangeWatchedFilesParams>(
        "workspace/didChangeWatchedFiles", [this](const lsp::DidChangeWatchedFilesParams&) {
            workspace.refreshIndexes(Workspace::Refresh::InBackground);
        });
    router.notification<lsp::DidChangeConfigurationParams>(
        "workspace/didChangeConfiguration", [this](const lsp::DidChangeConfigurationParams& params) {
            if (client.configuration)
                fetchSettings();
            else if (params.settings.hasValue())
                applySettings(
                    {params.settings[settingsSection].hasValue() ? params.settings[settingsSection] : params.settings});
        });
    router.notification<lsp::DidChangeWorkspaceFoldersParams>(
        "workspace/didChangeWorkspaceFolders", [this](const lsp::DidChangeWorkspaceFoldersParams& params) {
            std::vector<std::string> folders = folders_;
            for (const lsp::WorkspaceFolder& folder : params.removed)
                std::erase(folders, Documents::pathOf(folder.uri));
            for (const lsp::WorkspaceFolder& folder : params.added)
                folders.push_back(Documents::pathOf(folder.uri));
            setFolders(std::move(folders));
            fetchSettings();
            showIndexProgress();
        });
}

void LanguageServer::setFolders(std::vector<std::string> folders) {
    std::erase_if(folders, [](const std::string& folder) { return !isDiskPath(folder); });
    folders_ = std::move(folders);
    applySettings({settings});
    workspace.setFolders(folders_);
}

/// Asks for the whole editor's settings, then for each folder's.
void LanguageServer::fetchSettings() {
    if (!client.configuration)
        return;
    lsp::ConfigurationParams params{{{std::string(settingsSection)}}};
    for (const std::string& folder : folders_)
        params.items.push_back({std::string(settingsSection), documents.uriOf(folder)});
    connection.request<std::vector<lsp::Json>>("workspace/configuration", params,
                                               [this](const std::optional<std::vector<lsp::Json>>& sections) {
                                                   if (sections && std::ranges::any_of(*sections, &lsp::Json::hasValue))
                                                       applySettings(*sections);
                                               });
}

void LanguageServer::applySettings(const std::vector<lsp::Json>& sections) {
    std::vector<Configuration> configurations;
    for (std::size_t i = 0; i < std::max<std::size_t>(folders_.size(), 1); ++i) {
        const lsp::Json& section =
            i + 1 < sections.size() && sections[i + 1].hasValue() ? sections[i + 1] : sections.front();
        ConfigurationResult result =
            readEditorSettings(section, i < folders_.size() ? folders_[i] : workingDirectory());
        if (const auto* fault = std::get_if<ConfigurationFault>(&result)) {
            connection.notify("window/showMessage",
                              lsp::MessageParams{lsp::MessageType::Error,
                                                 format("glslayout keeps its last settings: {}", fault->message)});
            return;
        }
        configurations.push_back(std::get<Configuration>(std::move(result)));
    }
    settings = sections.front();
    const bool hadExclusions = std::exchange(
        hasExclusions_, std::ranges::any_of(configurations, [](const Configuration& c) { return !c.exclude.empty(); }));
    workspace.setUserSettings(std::move(configurations));
    if (hadExclusions || hasExclusions_)
        workspace.refreshIndexes(Workspace::Refresh::InBackground);
}

void LanguageServer::showIndexProgress() {
    if (!client.workDoneProgress || showsIndexProgress_ || folders_.empty())
        return;
    connection.request<lsp::Json>(
        "window/workDoneProgress/create", lsp::objectWith("token", indexProgressToken),
        [this](const std::optional<lsp::Json>& accepted) {
            if (accepted && !std::exchange(showsIndexProgress_, true))
                connection.notify("$/progress", lsp::ProgressParams{indexProgressToken, "begin", "Indexing shaders"});
        });
}

/// Once for each pause in the typing.
void LanguageServer::releaseMemoryWhenQuiet() {
    if (++pollsSinceAnalysis_ == 2)
        releaseFreeMemory();
}

/// Brings diagnostics up to date with all that has happened, once no request is waiting.
void LanguageServer::catchUp() {
    if (showsIndexProgress_ && workspace.areIndexesBuilt()) {
        showsIndexProgress_ = false;
        connection.notify("$/progress", lsp::ProgressParams{indexProgressToken, "end"});
    }
    diagnostics.update();

    bool hasOutsideChange = false;
    std::erase_if(seen_, [&](const auto& entry) { return !documents.find(entry.first); });
    for (const auto& [path, document] : documents.all()) {
        const auto [seen, isNew] = seen_.try_emplace(path);
        if (seen->second.second.lock() == document.analysis)
            continue;
        hasOutsideChange |= !isNew && seen->second.first == document.version;
        seen->second = {document.version, document.analysis};
        pollsSinceAnalysis_ = 0;
        for (const auto& hook : onAnalysed)
            hook(document);
    }
    if (hasOutsideChange) {
        for (const auto& hook : onOutsideChange)
            hook();
    }

    // Even an editor that watches files watches only its own folders. The poll is a few `stat` calls.
    if (!documents.all().empty() && !std::exchange(isPolling_, true)) {
        diskPoll_.start(diskPollInterval, [this] {
            isPolling_ = false;
            catchUp();
            releaseMemoryWhenQuiet();
        });
    }
}

} // namespace glslayout
