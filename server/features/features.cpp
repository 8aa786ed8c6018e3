#include "server/features/features.hpp"

#include "server/lsp/language_server.hpp"

namespace glslayout {

void addFeatures(LanguageServer& server) {
    addActionCommands(server);
    addByteMap(server);
    addCodeActions(server);
    addCodeLenses(server);
    addCompletion(server);
    addDefinition(server);
    addDocumentLinks(server);
    addFolding(server);
    addHostCode(server);
    addHover(server);
    addInlayHints(server);
    addReferences(server);
    addRename(server);
    addSemanticTokens(server);
    addSignatureHelp(server);
    addSpirv(server);
    addStatus(server);
    addSymbols(server);
    addTwins(server);
}

std::unique_ptr<Session> makeLanguageServer(lsp::Connection& connection, lsp::EventLoop& loop) {
    auto server = std::make_unique<LanguageServer>(connection, loop);
    addFeatures(*server);
    return server;
}

} // namespace glslayout
