#include "protocol/messages/symbols.hpp"

namespace glslayout::lsp {

void readJson(const Json& json, WorkspaceSymbolParams& params) {
    json.get("query", params.query);
}

void writeJson(JsonWriter& writer, const DocumentSymbol& symbol) {
    writer.object()
        .field("name", symbol.name)
        .fieldIf(!symbol.detail.empty(), "detail", symbol.detail)
        .field("kind", symbol.kind)
        .field("range", symbol.range)
        .field("selectionRange", symbol.selectionRange)
        .fieldIf(!symbol.children.empty(), "children", symbol.children);
}

void writeJson(JsonWriter& writer, const SymbolInformation& symbol) {
    writer.object()
        .field("name", symbol.name)
        .field("kind", symbol.kind)
        .field("location", symbol.location)
        .fieldIf(!symbol.containerName.empty(), "containerName", symbol.containerName);
}

} // namespace glslayout::lsp
