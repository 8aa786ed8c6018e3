#include "server/lsp/client_locations.hpp"

#include <algorithm>

namespace glslayout {

lsp::Location ClientLocations::locationOf(const Location& location) {
    return {files_.uriOf(location.file->path()), rangeOf(location)};
}

void ClientLocations::addEdit(lsp::WorkspaceEdit& edit, const Location& location, std::string text) {
    const std::string& path = location.file->path();
    std::string uri = files_.uriOf(path);
    auto document = std::ranges::find(edit.documents, uri, &lsp::DocumentEdit::uri);
    if (document == edit.documents.end())
        document = edit.documents.insert(document, {std::move(uri), files_.versionOf(path)});
    document->edits.push_back({rangeOf(location), std::move(text)});
}

} // namespace glslayout
