#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

/// What the client supports. Whatever is missing or of a wrong type is unsupported.
struct ClientCapabilities {
    /// UTF-8 if the client offers it, since that needs no conversion.
    PositionEncoding positionEncoding = PositionEncoding::Utf16;
    /// The first in the client's order of preference.
    MarkupKind hoverFormat = MarkupKind::Unstated;

    bool relatedInformation = false;

    bool codeActionLiterals = false;
    bool preferredCodeActions = false;
    bool disabledCodeActions = false;
    bool showDocument = false;
    bool documentChanges = false;
    bool createFiles = false;
    bool applyEdit = false;

    bool prepareRename = false;
    bool nestedSymbols = false;
    /// It copes with kinds of symbol that are newer than the protocol's first version.
    bool allDocumentSymbolKinds = false;
    bool allWorkspaceSymbolKinds = false;

    bool configuration = false;
    bool configurationRegistration = false;
    bool watchedFilesRegistration = false;

    bool workDoneProgress = false;
    bool inlayHintRefresh = false;
    bool codeLensRefresh = false;
    bool semanticTokensRefresh = false;
    /// It has no grammar of its own for semantic tokens to add to.
    bool needsSyntaxTokens = false;
};

void readJson(const Json& json, ClientCapabilities& client);

} // namespace glslayout::lsp
