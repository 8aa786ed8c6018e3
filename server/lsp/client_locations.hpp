#pragma once

#include "protocol/messages/code_action.hpp"
#include "server/lsp/client_files.hpp"
#include "server/render/position_converter.hpp"

namespace glslayout {

/// Names places as the client does. Make one for each message, and let it go before the files that it has seen.
class ClientLocations : public PositionConverter {
public:
    explicit ClientLocations(const ClientFiles& files) : PositionConverter(files.encoding), files_(files) {}

    lsp::Location locationOf(const Location& location);
    /// Adds the replacement of some text to the edits of its file.
    void addEdit(lsp::WorkspaceEdit& edit, const Location& location, std::string text);

private:
    const ClientFiles& files_;
};

} // namespace glslayout
