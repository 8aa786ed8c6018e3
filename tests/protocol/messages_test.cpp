#include "protocol/messages/code_action.hpp"
#include "protocol/messages/hover.hpp"
#include "protocol/messages/initialize.hpp"
#include "protocol/messages/text_sync.hpp"
#include "protocol/messages/window.hpp"
#include "tests/support/catch.hpp"

using namespace glslayout;
using namespace glslayout::lsp;

namespace {

constexpr Range range{{1, 2}, {3, 4}};

/// Parses `text`, in which RANGE stands for `range`.
Json parse(std::string text) {
    for (std::size_t at = 0; (at = text.find("RANGE")) != std::string::npos;)
        text.replace(at, 5, R"({"start": {"line": 1, "character": 2}, "end": {"line": 3, "character": 4}})");
    return Json::parse(text);
}

void checkJson(const auto& value, const std::string& expected) {
    CHECK(Json::parse(toJson(value)).dump() == parse(expected).dump());
}

} // namespace

TEST_CASE("a client with no folder, and capabilities missing or mistyped, gets the defaults") {
    const auto params = parse(R"({"processId": null, "rootUri": null, "workspaceFolders": null,
        "capabilities": {"general": 3, "textDocument": {"hover": {"contentFormat": [1]}}, "workspace": {"configuration": 1}}})")
                            .as<InitializeParams>();
    CHECK(params.workspaceFolders.empty());
    CHECK(params.capabilities.positionEncoding == PositionEncoding::Utf16);
    CHECK(params.capabilities.hoverFormat == MarkupKind::Unstated);
    CHECK_FALSE(params.capabilities.configuration);
}

TEST_CASE("each capability is read from its place") {
    using Client = ClientCapabilities;
    const std::vector<std::pair<bool Client::*, std::string>> places{
        {&Client::relatedInformation, R"("textDocument": {"publishDiagnostics": {"relatedInformation": true}})"},
        {&Client::codeActionLiterals, R"("textDocument": {"codeAction": {"codeActionLiteralSupport": {}}})"},
        {&Client::preferredCodeActions, R"("textDocument": {"codeAction": {"isPreferredSupport": true}})"},
        {&Client::documentChanges, R"("workspace": {"workspaceEdit": {"documentChanges": true}})"},
        {&Client::applyEdit, R"("workspace": {"applyEdit": true})"},
        {&Client::configuration, R"("workspace": {"configuration": true})"},
        {&Client::configurationRegistration,
         R"("workspace": {"didChangeConfiguration": {"dynamicRegistration": true}})"},
        {&Client::watchedFilesRegistration, R"("workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}})"},
        {&Client::workDoneProgress, R"("window": {"workDoneProgress": true})"},
        {&Client::inlayHintRefresh, R"("workspace": {"inlayHint": {"refreshSupport": true}})"},
        {&Client::codeLensRefresh, R"("workspace": {"codeLens": {"refreshSupport": true}})"},
    };
    for (const auto& [declared, place] : places) {
        INFO(place);
        const auto client = parse("{" + place + "}").as<Client>();
        for (const auto& other : places)
            CHECK(client.*other.first == (other.first == declared));
    }
    CHECK(parse(R"({"general": {"positionEncodings": ["utf-16", "utf-8"]}})").as<Client>().positionEncoding ==
          PositionEncoding::Utf8);
}

TEST_CASE("workspace folders come before rootUri, and that before rootPath") {
    const auto folder = [](const char* text) { return parse(text).as<InitializeParams>().workspaceFolders.at(0).uri; };
    CHECK(folder(R"({"workspaceFolders": [{"uri": "file:///a"}], "rootUri": "file:///b"})") == "file:///a");
    CHECK(folder(R"({"rootUri": "file:///b", "rootPath": "/c"})") == "file:///b");
    CHECK(folder(R"({"rootPath": "/c d"})") == "file:///c%20d");
}

TEST_CASE("the reply to initialize") {
    checkJson(InitializeResult{"s", "1", PositionEncoding::Utf8, {"hoverProvider"}, {{"experimental", "1"}}},
              R"({"serverInfo": {"name": "s", "version": "1"}, "capabilities": {"positionEncoding": "utf-8",
        "textDocumentSync": {"openClose": true, "change": 2, "save": true}, "hoverProvider": true, "experimental": 1,
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}}})");
}

TEST_CASE("text sync") {
    const auto opened =
        parse(R"({"textDocument": {"uri": "a", "languageId": "glsl", "version": 2, "text": "t"}})").as<DidOpenParams>();
    CHECK(opened.uri + opened.text == "at");
    CHECK(opened.version == 2);

    const auto changed = parse(R"({"textDocument": {"uri": "a", "version": 9},
        "contentChanges": [{"text": "all"}, {"range": RANGE, "rangeLength": 1, "text": ""}]})")
                             .as<DidChangeParams>();
    CHECK(changed.version == 9);
    CHECK(changed.changes.at(0).text == "all");
    CHECK_FALSE(changed.changes.at(0).range);
    CHECK(changed.changes.at(1).range.value() == range);
}

TEST_CASE("a backward range is put in order") {
    CHECK(parse(R"({"end": {"line": 1, "character": 2}, "start": {"line": 3, "character": 4}})").as<Range>() == range);
}

TEST_CASE("hovers and window messages") {
    checkJson(Hover{{"x", MarkupKind::Markdown}, range},
              R"({"contents": {"kind": "markdown", "value": "x"}, "range": RANGE})");
    checkJson(MarkupContent{"x"}, R"({"kind": "plaintext", "value": "x"})");
    checkJson(MessageParams{MessageType::Warning, "m"}, R"({"type": 2, "message": "m"})");
}

TEST_CASE("a diagnostic leaves out what is empty") {
    Diagnostic diagnostic{range, DiagnosticSeverity::Hint, "rule", "s", "m", {{{"b", range}, "r"}}};
    checkJson(diagnostic, R"({"range": RANGE, "severity": 4, "code": "rule", "source": "s", "message": "m",
        "relatedInformation": [{"location": {"uri": "b", "range": RANGE}, "message": "r"}]})");
    diagnostic.related.clear();
    checkJson(PublishDiagnosticsParams{"a", 3, {diagnostic}}, R"({"uri": "a", "version": 3,
        "diagnostics": [{"range": RANGE, "severity": 4, "code": "rule", "source": "s", "message": "m"}]})");
    checkJson(PublishDiagnosticsParams{"a"}, R"({"uri": "a", "diagnostics": []})");
}

TEST_CASE("an action's edits are versioned only for a client that supports it") {
    CodeAction action{"t", "quickfix", {}, true, {{{"a", 5, {{range, "x"}}}, {"b", std::nullopt, {}}}}};
    fitToClient(action, {.preferredCodeActions = true, .documentChanges = true});
    checkJson(action, R"({"title": "t", "kind": "quickfix", "isPreferred": true, "edit": {"documentChanges": [
        {"textDocument": {"uri": "a", "version": 5}, "edits": [{"range": RANGE, "newText": "x"}]},
        {"textDocument": {"uri": "b", "version": null}, "edits": []}]}})");
    fitToClient(action, {});
    checkJson(action, R"({"title": "t", "kind": "quickfix",
        "edit": {"changes": {"a": [{"range": RANGE, "newText": "x"}], "b": []}}})");
}

TEST_CASE("a kind in `only` admits the kinds below it") {
    const auto params = parse(R"({"textDocument": {"uri": "a"}, "range": RANGE, "context": {"only": ["refactor"]}})")
                            .as<CodeActionParams>();
    CHECK(params.wants("refactor"));
    CHECK(params.wants("refactor.rewrite"));
    CHECK_FALSE(params.wants("refactoring"));
    CHECK_FALSE(params.wants("quickfix"));
    CHECK(parse(R"({"textDocument": {"uri": "a"}, "range": RANGE, "context": {"only": []}})")
              .as<CodeActionParams>()
              .wants("quickfix"));
}

TEST_CASE("workspace messages") {
    checkJson(ConfigurationParams{{{"s"}, {"s", "a"}}},
              R"({"items": [{"section": "s"}, {"section": "s", "scopeUri": "a"}]})");
    checkJson(RegistrationParams{"m", {{"**/*"}}}, R"({"registrations": [
        {"id": "m", "method": "m", "registerOptions": {"watchers": [{"globPattern": "**/*"}]}}]})");
    CHECK(parse(R"({"settings": {"a": true}})").as<DidChangeConfigurationParams>().settings["a"].isTrue());
    const auto watched =
        parse(R"({"changes": [{"uri": "a", "type": 9}, {"uri": "a", "type": 3}]})").as<DidChangeWatchedFilesParams>();
    CHECK_FALSE(watched.events.at(0).isDeletion);
    CHECK(watched.events.at(1).isDeletion);
    const auto folders = parse(R"({"event": {"added": [{"uri": "a", "name": "n"}], "removed": [{"uri": "b"}]}})")
                             .as<DidChangeWorkspaceFoldersParams>();
    CHECK(folders.added.at(0).uri + folders.removed.at(0).uri == "ab");
}
