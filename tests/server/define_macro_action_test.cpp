#include "analysis/support/format.hpp"
#include "server/render/position_converter.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

/// `glslayout.json` after the quick fix.
std::string afterFix(std::optional<std::string> configuration) {
    Files files{{"a.comp", "#version 460\nlayout(binding = 0) buffer B { A_TYPE a; };\nvoid main() {}"}};
    if (configuration)
        files["glslayout.json"] = *configuration;
    Editor editor(files,
                  R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}},
        "workspace": {"workspaceEdit": {"documentChanges": true, "resourceOperations": ["create"]}}})");
    editor.open("a.comp");
    REQUIRE(editor.waitUntil([&] { return editor.diagnostics("a.comp").value_or(std::vector<Json>()).size() == 1; }));
    const std::string params = format(R"({{{}, "range": {}, "context": {{"only": ["quickfix"]}}}})",
                                      editor.document("a.comp"), editor.diagnostics("a.comp")->front()["range"].dump());
    const std::vector<Json> changes =
        editor.call("textDocument/codeAction", params)["result"].elements().at(0)["edit"]["documentChanges"].elements();
    CHECK(changes.front()["kind"].dump() == (configuration ? "null" : "\"create\""));
    CHECK(changes.back()["textDocument"]["uri"].string() == editor.uri("glslayout.json"));
    const Json edit = changes.back()["edits"].elements().at(0);
    std::string text = configuration.value_or("");
    return text.insert(offsetOf(text, LineIndex(text), edit["range"]["start"].as<lsp::Position>(), {}),
                       edit["newText"].string());
}

} // namespace

TEST_CASE("an undefined macro can be added to glslayout.json") {
    needsGlslang();
    CHECK(afterFix(std::nullopt) == "{\n  \"defines\": {\"A_TYPE\": \"float\"}\n}\n");
    CHECK(afterFix("{}") == R"({"defines": {"A_TYPE": "float"}})");
    CHECK(afterFix(R"({"exclude": []})") == R"({"defines": {"A_TYPE": "float"}, "exclude": []})");
    CHECK(afterFix("{\"defines\": {\r\n\t\"N\": 1\r\n}}") ==
          "{\"defines\": {\r\n\t\"A_TYPE\": \"float\",\r\n\t\"N\": 1\r\n}}");
}

} // namespace glslayout::test
