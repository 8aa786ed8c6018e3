#pragma once

namespace glslayout {

class LanguageServer;

// Each is in a file of its own in this folder.
void addActionCommands(LanguageServer& server);
void addByteMap(LanguageServer& server);
void addHostCode(LanguageServer& server);
void addHover(LanguageServer& server);
void addSpirv(LanguageServer& server);
void addStatus(LanguageServer& server);
void addCodeActions(LanguageServer& server);
void addCodeLenses(LanguageServer& server);
void addCompletion(LanguageServer& server);
void addDefinition(LanguageServer& server);
void addInlayHints(LanguageServer& server);
void addReferences(LanguageServer& server);
void addRename(LanguageServer& server);
void addSymbols(LanguageServer& server);

inline void addFeatures(LanguageServer& server) {
    addActionCommands(server);
    addByteMap(server);
    addHostCode(server);
    addHover(server);
    addSpirv(server);
    addStatus(server);
    addCodeActions(server);
    addCodeLenses(server);
    addCompletion(server);
    addDefinition(server);
    addInlayHints(server);
    addReferences(server);
    addRename(server);
    addSymbols(server);
}

} // namespace glslayout
