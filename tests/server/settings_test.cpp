// The user's settings and choices, as an editor's session takes them.

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"
#include "server/project/paths.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

Files shadersWithVariants() {
    constexpr const char* shader = "#version 460\n#include \"h.glsl\"\nvoid main() {}\n";
    return {{"a.comp", shader},
            {"b.comp", shader},
            {"h.glsl", "struct S { float m; };\n"},
            {"lone.glsl", "#version 460\nvoid main() {}\n"},
            {"glslayout.json", R"({"variants": {"one": {}, "two": {}}})"}};
}

Json statusOf(Editor& editor, std::string_view name) {
    return editor.call("glslayout/status", format("{{{}}}", editor.document(name)))["result"];
}

void changeSettings(Editor& editor, std::string_view settings) {
    editor.notify("workspace/didChangeConfiguration", format(R"({{"settings": {{"glslayout": {}}}}})", settings));
}

std::string mistakeIn(std::string_view settings) {
    std::vector<std::string> mistakes;
    readEditorSettings(Json::parse(settings), "/", &mistakes);
    return mistakes.at(0);
}

} // namespace

TEST_CASE("a choice is taken before its file is open, and outlasts its tab") {
    Editor editor(shadersWithVariants());
    const auto [name, key, value] =
        GENERATE(table<std::string, std::string, std::string>({{"a.comp", "variant", "two"},
                                                               {"h.glsl", "includer", ""},
                                                               {"h.glsl", "variant", "two"},
                                                               {"lone.glsl", "stage", "geom"}}));
    const std::string chosen = quoteJson(value.empty() ? editor.uri("b.comp") : value);
    if (GENERATE(false, true))
        editor.open(name);
    const Json reply =
        editor.call("glslayout/select", format(R"({{{}, "{}": {}}})", editor.document(name), key, chosen));
    CHECK(reply["result"][key].dump() == chosen);
    editor.close(name);
    editor.open("a.comp");
    editor.open(name);
    CHECK(statusOf(editor, name)[key].dump() == chosen);
}

TEST_CASE("choices come back with the initialization options, as far as they still fit") {
    const Project elsewhere(shadersWithVariants());
    const auto document = [&](std::string_view name) {
        return format(R"("textDocument": {{"uri": {}}})", quoteJson(ClientFiles().uriOf(elsewhere.path(name))));
    };
    Editor editor({}, "{}",
                  format(R"({{"choices": [7, {{{}, "stage": "pixel shader"}}, {{{}, "variant": "two"}},
                             {{{}, "variant": "gone"}}, {{{}, "includer": "file:///gone.comp"}}]}})",
                         document("lone.glsl"), document("a.comp"), document("b.comp"), document("h.glsl")));
    const auto status = [&](std::string_view name) {
        return editor.call("glslayout/status", format("{{{}}}", document(name)))["result"];
    };
    CHECK(status("a.comp")["variant"].string() == "two");
    CHECK(status("b.comp")["variant"].string() == "one");
    CHECK(editor.waitUntil([&] { return status("h.glsl")["includer"].dump().ends_with("/a.comp\""); }));
}

TEST_CASE("the status stops naming a glslayout.json that is deleted, and the client is told") {
    Editor editor({{"a.comp", "#version 460\nvoid main() {}\n"}, {"glslayout.json", "{}"}}, "{}",
                  R"({"clientCommands": true})");
    editor.open("a.comp");
    editor.take("glslayout/statusChanged");
    CHECK(statusOf(editor, "a.comp")["config"].hasValue());
    editor.received.clear();
    REQUIRE(std::remove(editor.project.path("glslayout.json").c_str()) == 0);
    editor.take("glslayout/statusChanged");
    CHECK_FALSE(statusOf(editor, "a.comp")["config"].hasValue());
}

TEST_CASE("an open file has no diagnostics for as long as it is excluded") {
    Editor editor(Files{{"vendor/lib/a.comp", "#version 460\n#include \"absent.glsl\"\nvoid main() {}\n"},
                        {"vendor/lib/glslayout.json", R"({"variants": {"one": {}, "two": {}}})"},
                        {"glslayout.json", "{}"}});
    const bool isInFile = GENERATE(false, true);
    const auto configure = [&](std::string_view settings) {
        if (isInFile)
            editor.open("glslayout.json", std::string(settings));
        else
            changeSettings(editor, settings);
    };
    editor.open("vendor/lib/a.comp");
    CHECK(editor.faultsOnce("vendor/lib/a.comp", "include-not-found@2") == "include-not-found@2");
    configure(R"({"exclude": ["vendor"]})");
    CHECK(editor.faultsOnce("vendor/lib/a.comp", "").empty());
    editor.replace("vendor/lib/a.comp", "#include", "\n#include");
    configure("{}");
    CHECK(editor.faultsOnce("vendor/lib/a.comp", "include-not-found@3") == "include-not-found@3");
}

TEST_CASE("a mistake in the editor's settings is reported once, and the rest apply") {
    Editor editor(Files{{"a.comp", "#version 460\n#include \"absent.glsl\"\nvoid main() {}\n"}});
    editor.open("a.comp");
    CHECK(editor.faultsOnce("a.comp", "include-not-found@2") == "include-not-found@2");
    editor.received.clear();
    changeSettings(editor,
                   R"({"rules": {"implicit-pading": "off", "include-not-found": "off"}, "targetEnv": "opengl"})");
    CHECK(editor.take("window/showMessage")["params"]["message"].string() ==
          "glslayout ignores the setting `rules.implicit-pading`: there is no such rule; did you mean "
          "`implicit-padding`?");
    CHECK(editor.waitUntil(
        [&] { return editor.diagnostics("a.comp") && editor.faults("a.comp").find("include") == std::string::npos; }));
    CHECK(statusOf(editor, "a.comp")["target"].string() == "opengl");

    changeSettings(editor,
                   R"({"defines": {"1": ""}, "rules": {"implicit-pading": "off"}, "stage": 3, "targetEnv": "webgl"})");
    CHECK_THAT(std::string(editor.take("window/showMessage")["params"]["message"].string()),
               ContainsSubstring("`defines.1`") && ContainsSubstring("`stage`") && !ContainsSubstring("pading"));
    CHECK(statusOf(editor, "a.comp")["target"].string() == "webgl");
}

TEST_CASE("the nearest rule is suggested only if it is near") {
    CHECK_THAT(mistakeIn(R"({"rules": {"hostMismatch": "off"}})"), EndsWith("did you mean `host-mismatch`?"));
    CHECK_THAT(mistakeIn(R"({"rules": {"overlap": "off"}})"), EndsWith("did you mean `member-overlap`?"));
    CHECK_THAT(mistakeIn(R"({"rules": {"unused-variable": "off"}})"), EndsWith("`glslayout explain` lists them"));
}

TEST_CASE("the schemas list every rule, and nothing else") {
    std::set<std::string> rules{std::string(compilerRule)};
    for (const Rule* rule : allRules())
        rules.emplace(rule->name);
    const auto read = [](std::string_view path) {
        return Json::parse(readBytes(joinPath(workingDirectory(), path)).value());
    };
    const auto namesIn = [](const Json& schema) {
        const auto names = schema["propertyNames"]["enum"].as<std::vector<std::string>>();
        return std::set(names.begin(), names.end());
    };
    CHECK(namesIn(read("editors/glslayout.schema.json")["properties"]["rules"]) == rules);
    const Json settings = read("editors/vscode/package.json")["contributes"]["configuration"]["properties"];
    CHECK(namesIn(settings["glslayout.rules"]) == rules);
}

} // namespace glslayout::test
