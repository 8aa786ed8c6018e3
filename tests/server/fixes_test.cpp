#include "analysis/support/format.hpp"
#include "server/project/replace_file.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

#include <filesystem>

namespace glslayout::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view literalClient =
    R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}, "isPreferredSupport": true}}})";
const std::string holed =
    "#version 460\r\nlayout(set = 0, binding = 0) uniform U {\r\n\tfloat a;\r\n\tvec2 b;\r\n};\r\nvoid main() {}\r\n";
const std::string filled = std::string(holed).insert(holed.find("\tvec2"), "\tfloat _pad0;\r\n");

std::vector<Json> actionsOnLine(Editor& editor, int line, std::string_view context = "{}") {
    const std::string range =
        format(R"({{"start":{{"line":{0},"character":1}},"end":{{"line":{0},"character":8}}}})", line);
    const std::string params = format(R"({{{},"range":{},"context":{}}})", editor.document("a.comp"), range, context);
    return editor.call("textDocument/codeAction", params)["result"].elements();
}

} // namespace

TEST_CASE("code actions give a preferred quick fix with its diagnostic, then refactorings") {
    Editor editor({{"a.comp", holed}}, literalClient);
    editor.open("a.comp");
    const std::vector<Json> actions = actionsOnLine(editor, 2);
    REQUIRE(actions.size() > 1);
    CHECK(actions[0]["kind"].string() == "quickfix");
    CHECK(actions[0]["isPreferred"].isTrue());
    CHECK(actions[0]["diagnostics"].elements().at(0)["code"].string() == "implicit-padding");
    CHECK(actions[0]["edit"]["changes"][editor.uri("a.comp")].elements().at(0)["newText"].string() ==
          "\r\n\tfloat _pad0;");
    CHECK(actions[1]["title"].string().starts_with("Reorder `U` to save 4 of 16 bytes"));
    CHECK(actionsOnLine(editor, 2, R"({"only":["quickfix"]})").size() == 1);
    CHECK(actionsOnLine(editor, 5).empty());
}

TEST_CASE("source.fixAll replaces only the lines that change") {
    Editor editor(Files{{"a.comp", holed}}, literalClient);
    editor.open("a.comp");
    const std::vector<Json> actions = actionsOnLine(editor, 5, R"({"only":["source.fixAll"]})");
    REQUIRE(actions.size() == 1);
    const Json edit = actions[0]["edit"]["changes"][editor.uri("a.comp")].elements().at(0);
    CHECK(edit["range"].dump() == R"({"end":{"character":0,"line":4},"start":{"character":0,"line":3}})");
    CHECK(edit["newText"].string() == "\tfloat _pad0;\r\n\tvec2 b;\r\n");
}

TEST_CASE("--fix keeps a file's mark and line ends") {
    const Project project(Files{{"é a.comp", "\xEF\xBB\xBF" + holed}});
    const Project::Run run = project.run("check --fix 'é a.comp'");
    CHECK(run.status == 0);
    CHECK(run.errors == "glslayout: fixed é a.comp\n");
    CHECK(project.read("é a.comp") == "\xEF\xBB\xBF" + filled);
    CHECK(project.run("check --fix 'é a.comp'").errors.empty());
}

TEST_CASE("--fix fixes a shared header once, and only if it is given") {
    const std::string user = "#version 460\n#include \"u.glsl\"\nvoid main() {}\n";
    const std::string header = "layout(set = 0, binding = 0) uniform U { float a; vec2 b; } u;\n";
    const Project project({{"a.comp", user}, {"b.comp", user}, {"u.glsl", header}});
    CHECK(project.run("check --fix a.comp").errors.empty());
    CHECK(project.run("check --fix .").errors == "glslayout: fixed u.glsl\n");
    CHECK(project.read("u.glsl") == std::string(header).insert(header.find("vec2"), "float _pad0; "));
}

TEST_CASE("a file that is read-only, or has changed meanwhile, stays as it is") {
    const Project project(Files{{"a.comp", holed}});
    CHECK(replaceFile(SourceFile(project.path("a.comp"), "older"), filled) == "it has changed since it was read");
    fs::permissions(project.path("a.comp"), fs::perms::owner_read);
    const Project::Run run = project.run("check --fix a.comp");
    CHECK(run.status == 2);
    CHECK(run.errors == "glslayout: cannot fix a.comp: it is read-only\n");
    CHECK(project.read("a.comp") == holed);
    CHECK(project.run("check --fix - < a.comp").status == 2);
}

} // namespace glslayout::test
