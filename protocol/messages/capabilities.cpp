#include "protocol/messages/capabilities.hpp"

#include <algorithm>

namespace glslayout::lsp {
namespace {

/// The place of a string in an array, and more than any if it is not there.
std::size_t rankIn(const Json& array, std::string_view name) {
    const std::vector<Json> items = array.kind() == Json::Kind::Array ? array.elements() : std::vector<Json>();
    const auto found = std::ranges::find(items, quoteJson(name), &Json::dump);
    return found == items.end() ? SIZE_MAX : static_cast<std::size_t>(found - items.begin());
}

bool lists(const Json& array, std::string_view name) {
    return rankIn(array, name) != SIZE_MAX;
}

MarkupKind preferredMarkup(const Json& kinds) {
    if (rankIn(kinds, "markdown") < rankIn(kinds, "plaintext"))
        return MarkupKind::Markdown;
    return lists(kinds, "plaintext") ? MarkupKind::PlainText : MarkupKind::Unstated;
}

bool takesAllSymbolKinds(const Json& symbols) {
    return symbols["symbolKind"]["valueSet"].kind() == Json::Kind::Array;
}

} // namespace

void readJson(const Json& json, ClientCapabilities& client) {
    if (lists(json["general"]["positionEncodings"], "utf-8"))
        client.positionEncoding = PositionEncoding::Utf8;
    client.workDoneProgress = json["window"]["workDoneProgress"].isTrue();
    client.showDocument = json["window"]["showDocument"]["support"].isTrue();

    const Json document = json["textDocument"];
    client.hoverFormat = preferredMarkup(document["hover"]["contentFormat"]);
    client.codeActionLiterals = document["codeAction"]["codeActionLiteralSupport"].kind() == Json::Kind::Object;
    client.preferredCodeActions = document["codeAction"]["isPreferredSupport"].isTrue();
    client.disabledCodeActions = document["codeAction"]["disabledSupport"].isTrue();
    client.prepareRename = document["rename"]["prepareSupport"].isTrue();
    client.nestedSymbols = document["documentSymbol"]["hierarchicalDocumentSymbolSupport"].isTrue();
    client.allDocumentSymbolKinds = takesAllSymbolKinds(document["documentSymbol"]);
    client.relatedInformation = document["publishDiagnostics"]["relatedInformation"].isTrue();
    client.needsSyntaxTokens = document["semanticTokens"]["augmentsSyntaxTokens"].isFalse();

    const Json workspace = json["workspace"];
    client.documentChanges = workspace["workspaceEdit"]["documentChanges"].isTrue();
    client.createFiles = client.documentChanges && lists(workspace["workspaceEdit"]["resourceOperations"], "create");
    client.allWorkspaceSymbolKinds = takesAllSymbolKinds(workspace["symbol"]);
    client.applyEdit = workspace["applyEdit"].isTrue();
    client.configuration = workspace["configuration"].isTrue();
    client.configurationRegistration = workspace["didChangeConfiguration"]["dynamicRegistration"].isTrue();
    client.watchedFilesRegistration = workspace["didChangeWatchedFiles"]["dynamicRegistration"].isTrue();
    client.inlayHintRefresh = workspace["inlayHint"]["refreshSupport"].isTrue();
    client.codeLensRefresh = workspace["codeLens"]["refreshSupport"].isTrue();
    client.semanticTokensRefresh = workspace["semanticTokens"]["refreshSupport"].isTrue();
}

} // namespace glslayout::lsp
