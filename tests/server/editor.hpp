#pragma once

#include "server/lsp/language_server.hpp"
#include "tests/support/memory_client.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {

/// An editor with the real language server in this process, on a project in a scratch folder.
/// Files are named relative to that folder.
class Editor {
public:
    /// The arguments are JSON text for `initialize`.
    explicit Editor(const Files& files = {}, std::string_view capabilities = "{}", std::string_view options = "{}");

    Project project;
    /// All that the server has sent on its own, as far as it has been read.
    std::vector<Json> received;
    Json serverCapabilities;

    std::string uri(std::string_view name) const;
    /// Opens a file with its text on disk.
    void open(const std::string& name);
    void open(const std::string& name, const std::string& text);
    /// Replaces the first `before` in an open file, as an incremental change.
    void replace(const std::string& name, std::string_view before, std::string_view after);
    void close(const std::string& name);
    void notify(std::string_view method, std::string_view params);

    /// What the server takes an open file's text to be.
    std::string textOnServer(std::string_view name);

    /// Waits for a request or notification of the server's, and takes it out of `received`.
    Json take(std::string_view method);
    /// Answers a request that the server has sent. `result` is JSON text.
    void answer(const Json& request, std::string_view result);

    /// Sends a request, and returns its id.
    int send(std::string_view method, std::string_view params);
    /// Gives the whole reply, waiting for it if it is deferred.
    Json replyTo(int id);
    Json call(std::string_view method, std::string_view params) { return replyTo(send(method, params)); }
    /// `"textDocument": ...`, for the parameters of a request.
    std::string document(std::string_view name) const;
    /// `"textDocument": ..., "position": ...`, at the `^` in `marked`, which is a piece of the file's text.
    std::string at(const std::string& name, const std::string& marked) const;
    /// The text of the hover there; empty if there is none.
    std::string hover(const std::string& name, const std::string& marked);

    /// Runs the server until `isDone`, and says whether that came about.
    bool waitUntil(const std::function<bool()>& isDone);
    /// The errors and warnings that were last published for a file, as `rule@line` from line 1, joined by spaces.
    /// It is "none yet" if nothing has been published.
    std::string faults(std::string_view name) const;
    /// Waits until `faults` is `expected`, and gives what it then is.
    std::string faultsOnce(std::string_view name, std::string_view expected);
    /// All diagnostics that were last published for a file.
    std::optional<std::vector<Json>> diagnostics(std::string_view name) const;

private:
    std::string positionOf(const std::string& name, std::size_t offset) const;

    std::map<std::string, std::string> texts_;
    int version_ = 0;
    int lastId_ = 0;
    lsp::EventLoop loop_;
    std::shared_ptr<MemoryClient> client_ = std::make_shared<MemoryClient>();
    lsp::Connection connection_{client_};
    LanguageServer server_{connection_, loop_};
};

} // namespace glslayout::test
