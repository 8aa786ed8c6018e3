#include "analysis/support/text.hpp"
#include "protocol/connection.hpp"
#include "protocol/messages/code_action.hpp"
#include "protocol/messages/initialize.hpp"
#include "protocol/messages/rename.hpp"
#include "protocol/messages/text_sync.hpp"
#include "protocol/messages/workspace.hpp"
#include "protocol/uri.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/memory_client.hpp"

namespace glslayout::test {
namespace {

/// Each message and fault that a reader finds when the bytes arrive in pieces of this size.
std::vector<std::string> framesOf(std::string_view bytes, std::size_t pieceSize) {
    lsp::FrameReader reader;
    std::vector<std::string> frames;
    for (std::size_t start = 0; start < bytes.size(); start += pieceSize) {
        reader.feed(bytes.substr(start, pieceSize));
        while (const std::optional<lsp::FrameReader::Frame> frame = reader.next())
            frames.emplace_back(frame->text);
    }
    return frames;
}

template <typename Params>
void readOnly(lsp::Router& router, std::string_view method) {
    router.notification<Params>(method, [](const Params& /*params*/) {});
}

/// The handlers read their parameters and touch no file. The client throws on a reply that is no JSON.
void converse(std::string_view bytes) {
    const auto client = std::make_shared<MemoryClient>();
    lsp::Connection connection(client);
    lsp::Router& router = connection.router;
    router.request<lsp::InitializeParams>("initialize", [](const auto& /*params*/) { return nullptr; });
    router.request<lsp::RenameParams>("textDocument/rename", [](const auto& params) { return params.newName; });
    router.request<lsp::CodeActionParams>("textDocument/codeAction", [](const auto& params) {
        return lsp::uriOfPath(lsp::pathOfUri(params.uri).value_or("/"));
    });
    readOnly<lsp::DidOpenParams>(router, "textDocument/didOpen");
    readOnly<lsp::DidChangeParams>(router, "textDocument/didChange");
    readOnly<lsp::DidChangeWatchedFilesParams>(router, "workspace/didChangeWatchedFiles");
    connection.start();
    client->write(bytes);
    client->hangUp();
    for (const Json& reply : client->read()) {
        const auto has = [&](std::string_view key) { return reply[key].kind() != Json::Kind::Missing; };
        promise(has("id") && has("result") != has("error"), "a reply has an id, and a result or an error");
    }
}

} // namespace

void fuzzMessages(std::string_view input) {
    promise(framesOf(input, input.size()) == framesOf(input, 1 + input.size() % 7), "splits change no message");
    converse(input);
    // A mutation seldom leaves a Content-Length right.
    std::string framed;
    forEachPart(input, '\n', [&](std::string_view line) { framed += lsp::frame(line); });
    converse(framed);
}

} // namespace glslayout::test
