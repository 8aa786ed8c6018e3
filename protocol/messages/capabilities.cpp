#include "protocol/messages/capabilities.hpp"

#include <algorithm>

namespace glslayout::lsp {
namespace {

bool lists(const Json& array, std::string_view name) {
    const auto isName = [&](const Json& item) { return item.kind() == Json::Kind::String && item.string() == name; };
    return array.kind() == Json::Kind::Array && std::ranges::any_of(array.elements(), isName);
}

} // namespace

void readJson(const Json& json, ClientCapabilities& client) {
    if (lists(json["general"]["positionEncodings"], "utf-8"))
        client.positionEncoding = PositionEncoding::Utf8;
    client.workDoneProgress = json["window"]["workDoneProgress"].isTrue();

    const Json document = json["textDocument"];
    client.markdownHover = lists(document["hover"]["contentFormat"], "markdown");
    client.codeActionLiterals = document["codeAction"]["codeActionLiteralSupport"].kind() == Json::Kind::Object;
    client.preferredCodeActions = document["codeAction"]["isPreferredSupport"].isTrue();
    client.prepareRename = document["rename"]["prepareSupport"].isTrue();
    client.nestedSymbols = document["documentSymbol"]["hierarchicalDocumentSymbolSupport"].isTrue();
    client.allSymbolKinds = document["documentSymbol"]["symbolKind"]["valueSet"].kind() == Json::Kind::Array;

    const Json diagnostics = document["publishDiagnostics"];
    client.relatedInformation = diagnostics["relatedInformation"].isTrue();
    client.diagnosticTags = diagnostics["tagSupport"].kind() == Json::Kind::Object;
    client.codeDescriptions = diagnostics["codeDescriptionSupport"].isTrue();
    client.diagnosticData = diagnostics["dataSupport"].isTrue();
    client.diagnosticVersions = diagnostics["versionSupport"].isTrue();

    const Json workspace = json["workspace"];
    client.documentChanges = workspace["workspaceEdit"]["documentChanges"].isTrue();
    client.createFiles = client.documentChanges && lists(workspace["workspaceEdit"]["resourceOperations"], "create");
    client.applyEdit = workspace["applyEdit"].isTrue();
    client.configuration = workspace["configuration"].isTrue();
    client.configurationRegistration = workspace["didChangeConfiguration"]["dynamicRegistration"].isTrue();
    client.watchedFilesRegistration = workspace["didChangeWatchedFiles"]["dynamicRegistration"].isTrue();
    client.workspaceFolders = workspace["workspaceFolders"].isTrue();
    client.inlayHintRefresh = workspace["inlayHint"]["refreshSupport"].isTrue();
    client.codeLensRefresh = workspace["codeLens"]["refreshSupport"].isTrue();
}

} // namespace glslayout::lsp
