// What the server does for clients that declare more or less, and with the answers to its own requests.

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "server/lsp/watched_files.hpp"
#include "server/project/paths.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

#include <filesystem>

namespace glslayout::test {
namespace {

Files holed() {
    return {{"a.comp", "#version 460\nstruct S { float s; };\nlayout(binding = 0) uniform U {\n    float a;\n"
                       "    vec2 b;\n};\nvoid main() {}\n"}};
}

Files typed() {
    return {{"a.comp", "#version 460\nlayout(binding = 0) buffer B { uint n; T z; };\nvoid main() {}"}};
}

std::vector<Json> actionsOnHole(Editor& editor) {
    constexpr std::string_view range =
        R"({"start": {"line": 3, "character": 10}, "end": {"line": 3, "character": 11}})";
    const std::string params = format(R"({{{}, "range": {}, "context": {{}}}})", editor.document("a.comp"), range);
    return editor.call("textDocument/codeAction", params)["result"].elements();
}

std::string definingT(std::string_view type) {
    return format(R"({{"defines": {{"T": "{}"}}}})", type);
}

void changeFolders(Editor& editor, std::string_view change, std::string_view folder) {
    editor.notify("workspace/didChangeWorkspaceFolders",
                  format(R"({{"event": {{"{}": [{{"uri": "{}", "name": "n"}}]}}}})", change, editor.uri(folder)));
}

} // namespace

TEST_CASE("a client without code action literals gets commands, which have it apply the edit") {
    Editor editor(holed(), R"({"workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}}})");
    editor.open("a.comp");
    const Json command = actionsOnHole(editor).at(0);
    CHECK(editor.serverCapabilities["codeActionProvider"].isTrue());
    CHECK(editor.serverCapabilities["executeCommandProvider"]["commands"].elements().at(0).string() ==
          command["command"].string());

    SECTION("the reply follows the client's") {
        const bool applies = GENERATE(true, false);
        const int id = editor.send("workspace/executeCommand", command.dump());
        const Json request = editor.take("workspace/applyEdit");
        CHECK(request["params"]["label"].string() == command["title"].string());
        const Json change = request["params"]["edit"]["documentChanges"].elements().at(0);
        CHECK(change["textDocument"]["version"].as<int>() == 1);
        CHECK(change["edits"].elements().at(0)["newText"].string() == "\n    float _pad0;");
        editor.answer(request, format(R"({{"applied": {}}})", applies));
        CHECK(editor.replyTo(id)["error"].hasValue() == !applies);
    }
    SECTION("a command for an older text is refused") {
        if (GENERATE(true, false))
            editor.replace("a.comp", "main() {}", "main() { }");
        else
            editor.close("a.comp");
        CHECK_THAT(editor.call("workspace/executeCommand", command.dump())["error"].dump(),
                   ContainsSubstring("has changed"));
        CHECK_THAT(toJson(editor.received), !ContainsSubstring("workspace/applyEdit"));
    }
    SECTION("other commands and arguments are refused") {
        const std::string params =
            GENERATE(R"({"command": "other", "arguments": [{}]})", R"({"command": "glslayout.applyCodeAction"})",
                     R"({"command": "glslayout.applyCodeAction", "arguments": [3]})");
        CHECK(editor.call("workspace/executeCommand", params)["error"]["code"].as<int>() == -32602);
    }
}

TEST_CASE("a command for a closed file is refused once the file has changed") {
    Editor editor(holed(), R"({"workspace": {"applyEdit": true}})");
    const Json command = actionsOnHole(editor).at(0);
    editor.project.write("a.comp", "#version 460\nvoid main() {}\n");
    CHECK_THAT(editor.call("workspace/executeCommand", command.dump())["error"].dump(),
               ContainsSubstring("has changed"));
}

TEST_CASE("a client is offered no action that it could not carry out") {
    Editor bare(holed());
    CHECK(actionsOnHole(bare).empty());
    CHECK_FALSE(bare.serverCapabilities["executeCommandProvider"].hasValue());

    Editor literal(holed(), R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}}})");
    CHECK(actionsOnHole(literal).at(0)["edit"].hasValue());
    CHECK(literal.serverCapabilities["codeActionProvider"]["codeActionKinds"].elements().size() == 4);
}

TEST_CASE("a hover is in the client's first format") {
    const auto [formats, kind] = GENERATE(table<std::string, std::string>({
        {R"(["markdown", "plaintext"])", "markdown"},
        {R"(["plaintext", "markdown"])", "plaintext"},
        {R"(["html", "markdown"])", "markdown"},
        {"null", "plaintext"},
    }));
    Editor editor(holed(), format(R"({{"textDocument": {{"hover": {{"contentFormat": {}}}}}}})", formats));
    editor.open("a.comp");
    const Json contents =
        editor.call("textDocument/hover", format("{{{}}}", editor.at("a.comp", "vec2 ^b")))["result"]["contents"];
    CHECK(contents["kind"].string() == kind);
    CHECK((contents["value"].string().find("```") != std::string::npos) == (kind == "markdown"));
    CHECK(contents["language"].hasValue() == (formats == "null"));
}

TEST_CASE("document and workspace symbols each go by their own set of kinds") {
    const bool forDocuments = GENERATE(true, false);
    Editor editor(holed(), forDocuments ? R"({"textDocument": {"documentSymbol": {"symbolKind": {"valueSet": [23]}}}})"
                                        : R"({"workspace": {"symbol": {"symbolKind": {"valueSet": [23]}}}})");
    const auto kindOfStruct = [&](std::string_view method) {
        const std::string params = format(R"({{{}, "query": "S"}})", editor.document("a.comp"));
        return editor.call(method, params)["result"].elements().at(0)["kind"].as<int>();
    };
    CHECK(kindOfStruct("textDocument/documentSymbol") == (forDocuments ? 23 : 5));
    CHECK(kindOfStruct("workspace/symbol") == (forDocuments ? 5 : 23));
}

TEST_CASE("related information goes only to a client that takes it") {
    const bool takesIt = GENERATE(true, false);
    Editor editor(
        Files{{"a.comp", "#version 460\n#include \"a.glsl\"\nvoid main() {}"}, {"a.glsl", "int a = missing;"}},
        format(R"({{"textDocument": {{"publishDiagnostics": {{"relatedInformation": {}}}}}}})", takesIt));
    editor.open("a.comp");
    needsGlslang();
    REQUIRE(editor.faultsOnce("a.comp", "glslang@2") == "glslang@2");
    CHECK(editor.diagnostics("a.comp")->front()["relatedInformation"].hasValue() == takesIt);
}

TEST_CASE("the diagnostics of an older text are never published under a newer version") {
    Editor editor(
        Files{{"a.comp", "#version 460\n#include \"a.glsl\"\nvoid main() {}"}, {"a.glsl", "int a = missing;"}});
    editor.open("a.glsl");
    needsGlslang();
    REQUIRE(editor.faultsOnce("a.glsl", "glslang@1") == "glslang@1");
    editor.open("a.comp");
    REQUIRE(editor.faultsOnce("a.comp", "glslang@2") == "glslang@2");
    editor.received.clear();
    editor.replace("a.glsl", "int a = missing;", "\nint a = 1;");
    editor.close("a.comp");
    CHECK(editor.faultsOnce("a.glsl", "").empty());
    CHECK_THAT(toJson(editor.received), !ContainsSubstring("undeclared"));
}

TEST_CASE("a rename that cannot be made is an error, since null means that nothing need change") {
    Editor editor(Files{{"app.h", "int count;"}});
    editor.open("app.h");
    const std::string params = format(R"({{{}, "newName": "n"}})", editor.at("app.h", "^count"));
    CHECK(editor.call("textDocument/rename", params)["error"]["code"].as<int>() == -32803);
}

TEST_CASE("each report of progress has a token of its own") {
    Editor editor(holed(), R"({"window": {"workDoneProgress": true}})");
    const auto report = [&] {
        const Json creation = editor.take("window/workDoneProgress/create");
        editor.answer(creation, "null");
        for (const char* kind : {"begin", "end"}) {
            const Json progress = editor.take("$/progress")["params"];
            CHECK(progress["token"].dump() == creation["params"]["token"].dump());
            CHECK(progress["value"]["kind"].string() == kind);
        }
        return creation["params"]["token"].dump();
    };
    const std::string first = report();
    changeFolders(editor, "added", "more");
    CHECK(report() != first);
}

TEST_CASE("settings come from the last answer, and from initializationOptions while the editor has none") {
    Editor editor(typed(), R"({"workspace": {"configuration": true}})",
                  format(R"({{"settings": {}}})", definingT("vec2")));
    editor.open("a.comp");
    const auto nextRequest = [&] {
        editor.notify("workspace/didChangeConfiguration", R"({"settings": null})");
        return editor.take("workspace/configuration");
    };
    const Json first = editor.take("workspace/configuration");
    editor.answer(nextRequest(), format("[{}, null]", definingT("vec4")));
    editor.answer(first, format("[{}, null]", definingT("dvec4")));
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 16 "));
    editor.answer(nextRequest(), "[null, null]");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("a folder keeps its own settings while others come and go") {
    Editor editor(typed(), R"({"workspace": {"configuration": true}})");
    editor.open("a.comp");
    editor.answer(editor.take("workspace/configuration"), format("[{}, {}]", definingT("vec2"), definingT("vec4")));
    changeFolders(editor, "added", "more");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 16 "));

    const Json outdated = editor.take("workspace/configuration");
    changeFolders(editor, "removed", "");
    editor.answer(outdated, format("[{}, {}, null]", definingT("vec2"), definingT("vec4")));
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("every kind of file that is indexed is watched") {
    const std::string glob = fileWatchers().at(1).globPattern;
    const std::string listed = ',' + glob.substr(glob.find('{') + 1, glob.find('}') - glob.find('{') - 1) + ',';
    const auto isIndexed = [](std::string_view extension) {
        const std::string name = format("a.{}", extension);
        return isGlslName(name) || isHostFileName(name);
    };
    forEachPart(listed, ',', [&](std::string_view extension) { CHECK(isIndexed(extension)); });
    CHECK_THAT(listed, ContainsSubstring(",raygen,") && ContainsSubstring(",tesseval,"));
    std::string missing;
    for (int code = 0; code < 27 * 27 * 27; ++code) {
        std::string extension;
        for (int rest = code; rest % 27 > 0; rest /= 27)
            extension += static_cast<char>('a' + rest % 27 - 1);
        if (isIndexed(extension) && listed.find(',' + extension + ',') == std::string::npos)
            missing += extension + ' ';
    }
    CHECK(missing.empty());
}

TEST_CASE("a folder that is moved is noticed from its deletion") {
    Editor editor(Files{{"a.comp", "#version 460\n#include \"t.glsl\"\nvoid main() {}"}, {"old/t.glsl", ""}},
                  R"({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}})");
    const Json registration = editor.take("client/registerCapability")["params"]["registrations"].elements().at(0);
    CHECK(registration["registerOptions"]["watchers"].elements().back().dump() == R"({"globPattern":"**/*","kind":4})");
    editor.open("a.comp");
    std::filesystem::rename(editor.project.path("old"), editor.project.path("new"));
    REQUIRE(editor.faultsOnce("a.comp", "include-not-found@2") == "include-not-found@2");
    editor.notify("workspace/didChangeWatchedFiles",
                  format(R"({{"changes": [{{"uri": "{}", "type": 3}}]}})", editor.uri("old")));
    CHECK(editor.faultsOnce("a.comp", "").empty());
}

} // namespace glslayout::test
