#include "protocol/messages/text_sync.hpp"

namespace glslayout::lsp {

void readJson(const Json& json, DidOpenParams& params) {
    const Json document = json["textDocument"];
    document.get("uri", params.uri);
    document.getIfPresent("version", params.version);
    document.get("text", params.text);
    document.getIfPresent("languageId", params.languageId);
}

void readJson(const Json& json, ContentChange& change) {
    json.get("range", change.range);
    json.get("text", change.text);
}

void readJson(const Json& json, DidChangeParams& params) {
    const Json document = json["textDocument"];
    document.get("uri", params.uri);
    document.getIfPresent("version", params.version);
    json.get("contentChanges", params.changes);
}

} // namespace glslayout::lsp
