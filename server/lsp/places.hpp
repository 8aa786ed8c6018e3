#pragma once

#include "protocol/messages/code_action.hpp"
#include "server/lsp/documents.hpp"
#include "server/render/positions.hpp"

namespace glslayout {

/// Names places as the client does. Make one for each message, and let it go before the files that it has seen.
class Places : public Positions {
public:
    explicit Places(const Documents& documents) : Positions(documents.encoding), documents_(documents) {}

    lsp::Location locationOf(const Location& location);
    /// Adds the replacement of some text to the edits of its file.
    void addEdit(lsp::WorkspaceEdit& edit, const Location& location, std::string text);

private:
    const Documents& documents_;
};

} // namespace glslayout
