// Files as people save them, through the language server.
#include "analysis/support/format.hpp"
#include "protocol/json/json_writer.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view utf8Client = R"({"general": {"positionEncodings": ["utf-8"]}})";

/// Where the first diagnostic of a file lies, as `line:first-end`.
std::string firstRange(const Editor& editor, std::string_view name) {
    const Json range = editor.diagnostics(name).value_or(std::vector<Json>()).at(0)["range"];
    return format("{}:{}-{}", range["start"]["line"].dump(), range["start"]["character"].dump(),
                  range["end"]["character"].dump());
}

/// `text` goes between the quotes as it is.
void insert(Editor& editor, int line, int column, std::string_view text) {
    const std::string position = format(R"({{"line": {}, "character": {}}})", line, column);
    editor.notify("textDocument/didChange", format(R"({{{0}, "contentChanges": [
        {{"range": {{"start": {1}, "end": {1}}}, "text": "{2}"}}]}})",
                                                   editor.document("a.comp"), position, text));
}

} // namespace

TEST_CASE("numbers and ranges are right however a shader, its header and its settings are saved") {
    const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
    const bool isUtf8 = lineEnd == "\r\n";
    const auto saved = [&](std::string_view text) {
        std::string bytes = lineEnd == "\n" ? "" : "\xEF\xBB\xBF";
        for (const char character : text)
            bytes += character == '\n' ? lineEnd : std::string(1, character);
        return bytes;
    };
    const std::string shader = "größe 100%/a+b #1.comp";
    const std::string header = "größe 100%/%41 é.glsl";
    Editor editor({{shader, saved("#version 460\n#include \"%41 é.glsl\"\nvoid main() {\t/* 色🙂 */ z = gone; }")},
                   {header, saved("layout(binding = 0) buffer B { T a; float z; };\n/* caf\xe9 */ int i = lost;")},
                   {"glslayout.json", saved("// caf\xe9\n{\n\t\"defines\": {\"T\": \"vec2\"}\n}")}},
                  isUtf8 ? utf8Client : "{}");
    editor.open(shader);
    CHECK_THAT(editor.hover(shader, "^z ="), ContainsSubstring("offset 8 "));
    needsGlslang();
    REQUIRE(editor.faultsOnce(header, "glslang@2") == "glslang@2");
    CHECK(firstRange(editor, header) == "1:19-23");

    editor.open(header, "layout(binding = 0) buffer B { T a; float z; };");
    REQUIRE(editor.faultsOnce(shader, "glslang@3") == "glslang@3");
    CHECK(firstRange(editor, shader) == (isUtf8 ? "2:32-36" : "2:28-32"));
}

TEST_CASE("edits stay in step after a text that is no valid Unicode") {
    const auto [client, comment, columns] = GENERATE(table<std::string_view, std::string_view, int>({
        {utf8Client, "/*\xe9\xe9*/", 6},
        {utf8Client, R"(/*\ud83d*/)", 7},
        {"{}", R"(/*\ud83d*/)", 5},
    }));
    Editor editor({}, client);
    editor.open("a.comp", "buffer B { float a[1]; float z; };");
    insert(editor, 0, 0, comment);
    insert(editor, 0, columns + 20, "0");
    const std::string position = format(R"("position": {{"line": 0, "character": {}}})", columns + 30);
    CHECK_THAT(editor.call("textDocument/hover", format("{{{}, {}}}", editor.document("a.comp"), position)).dump(),
               ContainsSubstring("offset 40 "));
}

TEST_CASE("UTF-16 that an editor has misread is named, and edits to it are kept") {
    Editor editor;
    editor.open("a.comp", std::string("ÿþ#\0", 6) + "buffer B { float a, z; };");
    REQUIRE(editor.faultsOnce("a.comp", "encoding@1") == "encoding@1");
    CHECK_THAT(editor.received.back().dump(), ContainsSubstring("UTF-16"));
    editor.replace("a.comp", std::string_view("ÿþ#\0", 6), "");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 4 "));
}

TEST_CASE("a header or a glslayout.json in UTF-16 is named") {
    const std::string wide("\xFF\xFE{\0}\0", 6);
    Editor editor({{"wide.glsl", wide}, {"other/glslayout.json", wide}});
    editor.open("other/b.comp", "#version 460\nvoid main() {}");
    editor.open("a.comp", "#version 460\n#include \"wide.glsl\"");
    REQUIRE(editor.faultsOnce("a.comp", "include-not-found@2") == "include-not-found@2");
    for (const std::string_view name : {"a.comp", "other/glslayout.json"})
        CHECK_THAT(toJson(editor.diagnostics(name)), ContainsSubstring("UTF-16"));
}

} // namespace glslayout::test
