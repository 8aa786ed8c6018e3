#include "analysis/support/format.hpp"
#include "server/render/position_converter.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

const std::string needsType = "#version 460\nlayout(binding = 0) buffer B { A_TYPE a; };\nvoid main() {}";

constexpr std::string_view capabilities =
    R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}}, "window": {"showDocument": {"support": true}},
        "workspace": {"workspaceEdit": {"documentChanges": true, "resourceOperations": ["create"]}}})";

std::vector<Json> quickFixes(Editor& editor) {
    editor.open("a.comp");
    REQUIRE(editor.waitUntil([&] { return editor.diagnostics("a.comp").value_or(std::vector<Json>()).size() == 1; }));
    const std::string params = format(R"({{{}, "range": {}, "context": {{"only": ["quickfix"]}}}})",
                                      editor.document("a.comp"), editor.diagnostics("a.comp")->front()["range"].dump());
    return editor.call("textDocument/codeAction", params)["result"].elements();
}

/// `glslayout.json` after the quick fix, whose command must then select the value.
std::string afterFix(std::optional<std::string> configuration) {
    Files files{{"a.comp", needsType}};
    if (configuration)
        files["glslayout.json"] = *configuration;
    Editor editor(files, capabilities);
    const Json action = quickFixes(editor).at(0);
    const std::vector<Json> changes = action["edit"]["documentChanges"].elements();
    CHECK(changes.front()["kind"].dump() == (configuration ? "null" : "\"create\""));
    CHECK(changes.back()["textDocument"]["uri"].string() == editor.uri("glslayout.json"));
    const Json edit = changes.back()["edits"].elements().at(0);
    std::string text = configuration.value_or("");
    text.insert(offsetOf(text, LineIndex(text), edit["range"]["start"].as<lsp::Position>(), {}),
                edit["newText"].string());

    editor.call("workspace/executeCommand", action["command"].dump());
    const SourceFile edited("", text);
    CHECK(edited.text(ClientFiles().spanOf(
              edited, editor.take("window/showDocument")["params"]["selection"].as<lsp::Range>())) == "float");
    return text;
}

} // namespace

TEST_CASE("an undefined macro can be defined for its shader alone") {
    needsGlslang();
    const std::string own = R"({"files": ["./a.comp"], "defines": {"A_TYPE": "float"}})";
    CHECK(afterFix(std::nullopt) == format("{{\n  \"overrides\": [\n    {}\n  ]\n}}\n", own));
    CHECK(afterFix("{}") == format(R"({{"overrides": [{}]}})", own));
    CHECK(afterFix(R"({"defines": {"N": 1}})") == format(R"({{"defines": {{"N": 1}}, "overrides": [{}]}})", own));
    CHECK(afterFix("{\"overrides\": [\r\n\t{\"files\": [\"*.comp\"]} // all\r\n]}") ==
          format("{{\"overrides\": [\r\n\t{{\"files\": [\"*.comp\"]}},\r\n\t{} // all\r\n]}}", own));
    CHECK(afterFix(R"({"overrides": [{"files": ["./a.comp"]}]})") == format(R"({{"overrides": [{}]}})", own));
    CHECK(afterFix(R"({"overrides": [{"files": ["./a.comp"], "defines": {"N": 1}}]})") ==
          R"({"overrides": [{"files": ["./a.comp"], "defines": {"N": 1, "A_TYPE": "float"}}]})");
}

TEST_CASE("where a header defines the macro itself, the fix defines the switch that it tests") {
    needsGlslang();
    Editor editor(
        Files{{"a.comp", std::string(needsType).insert(needsType.find("layout"), "#include \"types.glsl\"\n")},
              {"types.glsl", "#if defined(DATA_F32)\n#define A_TYPE float\n#endif\n"
                             "#if defined(DATA_WIDE) && defined(HAS_DOUBLE)\n#define A_TYPE double\n#endif\n"
                             "#ifdef DATA_PAIR\n#define A_TYPE vec2\n#endif\n"}},
        capabilities);
    const std::vector<Json> actions = quickFixes(editor);
    REQUIRE(actions.size() == 2);
    CHECK(actions[0]["title"].string() == "Define `DATA_F32` for a.comp, so that types.glsl defines `A_TYPE` as float");
    CHECK_THAT(actions[1]["edit"].dump(), ContainsSubstring("DATA_PAIR") && !ContainsSubstring("A_TYPE"));
}

} // namespace glslayout::test
