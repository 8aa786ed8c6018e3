#include "tests/server/editor.hpp"

#include "analysis/support/format.hpp"
#include "protocol/uri.hpp"
#include "server/features/features.hpp"
#include "server/render/position_converter.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {

Editor::Editor(const Files& files, std::string_view capabilities, std::string_view options) : project(files) {
    addFeatures(server_);
    connection_.start();
    serverCapabilities =
        call("initialize",
             format(R"({{"rootUri": {}, "capabilities": {}, "initializationOptions": {}}})",
                    quoteJson(lsp::uriOfPath(project.root())), capabilities, options))["result"]["capabilities"];
    notify("initialized", "{}");
    REQUIRE(waitUntil([&] { return server_.project.areIndexesBuilt(); }));
}

std::string Editor::uri(std::string_view name) const {
    return lsp::uriOfPath(project.path(name));
}

void Editor::open(const std::string& name) {
    open(name, project.read(name));
}

void Editor::open(const std::string& name, const std::string& text) {
    texts_[name] = text;
    notify("textDocument/didOpen",
           format(R"({{"textDocument": {{"uri": {}, "languageId": "glsl", "version": {}, "text": {}}}}})",
                  quoteJson(uri(name)), ++version_, quoteJson(text)));
}

void Editor::replace(const std::string& name, std::string_view before, std::string_view after) {
    const std::size_t offset = texts_.at(name).find(before);
    REQUIRE(offset != std::string::npos);
    const std::string range =
        format(R"({{"start": {}, "end": {}}})", positionOf(name, offset), positionOf(name, offset + before.size()));
    texts_[name].replace(offset, before.size(), after);
    notify(
        "textDocument/didChange",
        format(R"({{"textDocument": {{"uri": {}, "version": {}}}, "contentChanges": [{{"range": {}, "text": {}}}]}})",
               quoteJson(uri(name)), ++version_, range, quoteJson(after)));
}

void Editor::close(const std::string& name) {
    texts_.erase(name);
    notify("textDocument/didClose", format("{{{}}}", document(name)));
}

void Editor::notify(std::string_view method, std::string_view params) {
    client_->write(notification(method, params));
}

void Editor::answer(const Json& request, std::string_view result) {
    const std::string body = format(R"({{"jsonrpc": "2.0", "id": {}, "result": {}}})", request["id"].dump(), result);
    client_->write(format("Content-Length: {}\r\n\r\n{}", body.size(), body));
}

std::string Editor::textOnServer(std::string_view name) {
    return server_.documents.all().at(project.path(name)).file->text();
}

Json Editor::take(std::string_view method) {
    const auto isWanted = [&](const Json& message) { return message["method"].dump() == quoteJson(method); };
    REQUIRE(waitUntil([&] { return std::ranges::any_of(received, isWanted); }));
    const auto found = std::ranges::find_if(received, isWanted);
    Json message = *found;
    received.erase(found);
    return message;
}

int Editor::send(std::string_view method, std::string_view params) {
    client_->write(request(++lastId_, method, params));
    return lastId_;
}

Json Editor::replyTo(int id) {
    const auto isReply = [&](const Json& message) {
        return !message["method"].hasValue() && message["id"].as<int>() == id;
    };
    REQUIRE(waitUntil([&] { return std::ranges::any_of(received, isReply); }));
    return *std::ranges::find_if(received, isReply);
}

std::string Editor::document(std::string_view name) const {
    return format(R"("textDocument": {{"uri": {}}})", quoteJson(uri(name)));
}

std::string Editor::at(const std::string& name, const std::string& marked) const {
    const Marked piece(marked);
    const std::size_t offset = texts_.at(name).find(piece.text);
    REQUIRE(offset != std::string::npos);
    return format(R"({}, "position": {})", document(name), positionOf(name, offset + piece.offset));
}

std::string Editor::hover(const std::string& name, const std::string& marked) {
    const Json result = call("textDocument/hover", format("{{{}}}", at(name, marked)))["result"];
    return result.hasValue() ? std::string(result["contents"]["value"].string()) : "";
}

bool Editor::waitUntil(const std::function<bool()>& isDone) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    lsp::Timer pause(loop_);
    while (true) {
        std::ranges::move(client_->read(), std::back_inserter(received));
        if (isDone() || std::chrono::steady_clock::now() > deadline)
            return isDone();
        pause.start(2ms, [&] { loop_.stop(); });
        loop_.run();
    }
}

std::optional<std::vector<Json>> Editor::diagnostics(std::string_view name) const {
    const auto last = std::find_if(received.rbegin(), received.rend(), [&](const Json& message) {
        return message["params"]["diagnostics"].hasValue() && message["params"]["uri"].string() == uri(name);
    });
    return last == received.rend() ? std::nullopt : std::optional((*last)["params"]["diagnostics"].elements());
}

std::string Editor::faults(std::string_view name) const {
    const std::optional<std::vector<Json>> published = diagnostics(name);
    if (!published)
        return "none yet";
    std::string text;
    for (const Json& diagnostic : *published) {
        if (diagnostic["severity"].as<int>() <= 2)
            append(text, "{}{}@{}", text.empty() ? "" : " ", diagnostic["code"].string(),
                   diagnostic["range"]["start"]["line"].as<int>() + 1);
    }
    return text;
}

std::string Editor::faultsOnce(std::string_view name, std::string_view expected) {
    waitUntil([&] { return faults(name) == expected; });
    return faults(name);
}

std::string Editor::positionOf(const std::string& name, std::size_t offset) const {
    const SourceFile file(name, texts_.at(name));
    return toJson(PositionConverter(server_.documents.encoding).positionOf(file, static_cast<std::uint32_t>(offset)));
}

} // namespace glslayout::test
