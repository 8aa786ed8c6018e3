#pragma once

#include "server/session.hpp"

namespace glslayout {

class LanguageServer;

// Each is in a file of its own in this folder.
void addActionCommands(LanguageServer& server);
void addByteMap(LanguageServer& server);
void addHostCode(LanguageServer& server);
void addHover(LanguageServer& server);
void addSignatureHelp(LanguageServer& server);
void addSpirv(LanguageServer& server);
void addStatus(LanguageServer& server);
void addCodeActions(LanguageServer& server);
void addCodeLenses(LanguageServer& server);
void addCompletion(LanguageServer& server);
void addDefinition(LanguageServer& server);
void addDocumentLinks(LanguageServer& server);
void addFolding(LanguageServer& server);
void addInlayHints(LanguageServer& server);
void addReferences(LanguageServer& server);
void addRename(LanguageServer& server);
void addSemanticTokens(LanguageServer& server);
void addSymbols(LanguageServer& server);
void addTwins(LanguageServer& server);

void addFeatures(LanguageServer& server);

/// A session with every feature.
std::unique_ptr<Session> makeLanguageServer(lsp::Connection& connection, lsp::EventLoop& loop);

} // namespace glslayout
