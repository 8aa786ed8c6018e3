#pragma once

namespace glslayout {

class LanguageServer;

// Each is in a file of its own in this folder.
void addByteMap(LanguageServer& server);
void addHover(LanguageServer& server);
void addStatus(LanguageServer& server);

inline void addFeatures(LanguageServer& server) {
    addByteMap(server);
    addHover(server);
    addStatus(server);
}

} // namespace glslayout
