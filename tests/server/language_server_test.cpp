#include "analysis/support/format.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view shader = "#version 460\n"
                                    "layout(std430, binding = 0) buffer B { float a[1]; /* 🙂 */ float z; };\n"
                                    "void main() { z = 1.0; }\n";

Files litScene() {
    return {{"shaders/lit.frag", "#version 460\n#define COUNT 3\n#include \"scene.glsl\"\nvoid main() { exposure; }\n"},
            {"include/scene.glsl",
             "layout(std140, binding = 0) uniform Scene {\n    vec4 lights[COUNT];\n    float exposure;\n};\n"}};
}

} // namespace

TEST_CASE("hovers and compile errors follow edits, in either encoding") {
    const std::string capabilities = GENERATE("{}", R"({"general": {"positionEncodings": ["utf-8"]}})");
    Editor editor({}, capabilities);
    editor.open("a.comp", std::string(shader));
    CHECK_THAT(editor.hover("a.comp", "float ^z"), ContainsSubstring("offset 4 "));
    CHECK(editor.faultsOnce("a.comp", "").empty());

    editor.replace("a.comp", "a[1]", "a[3]");
    editor.replace("a.comp", "z; }", "y; }");
    CHECK_THAT(editor.hover("a.comp", "float ^y"), ContainsSubstring("offset 12 "));
    needsGlslang();
    CHECK(editor.faultsOnce("a.comp", "glslang@3") == "glslang@3");
    editor.close("a.comp");
    CHECK(editor.faultsOnce("a.comp", "").empty());
}

TEST_CASE("a burst of edits is checked in its last state") {
    Editor editor;
    editor.open("a.comp", std::string(shader));
    // The rules' results come through the loop, which does not run here, so each edit outruns them.
    editor.replace("a.comp", "a[1]", "a[2]");
    editor.replace("a.comp", "a[2]", "a[]");
    CHECK(editor.faultsOnce("a.comp", "unsized-array-not-last@2") == "unsized-array-not-last@2");
    editor.replace("a.comp", "a[]", "a[3]");
    CHECK(editor.faultsOnce("a.comp", "").empty());
}

TEST_CASE("a long list of diagnostics that only moves is published again, and one that changes too") {
    std::string text = "#version 460\n";
    constexpr std::size_t blocks = 60;
    for (std::size_t i = 0; i < blocks; ++i)
        append(text, "layout(std430, binding = {0}) buffer B{0} {{ float a{0}; vec4 b{0}; }};\n", i);
    Editor editor;
    editor.open("a.comp", text + "void main() {}\n");
    const auto shows = [&](std::size_t count, int firstLine) {
        return editor.waitUntil([&] {
            const std::vector<Json> shown = editor.diagnostics("a.comp").value_or(std::vector<Json>());
            return shown.size() == count && shown.front()["range"]["start"]["line"].as<int>() == firstLine;
        });
    };
    CHECK(shows(blocks, 1));
    editor.replace("a.comp", "460\n", "460\n\n");
    CHECK(shows(blocks, 2));
    editor.replace("a.comp", "float a0", "vec4 a0");
    CHECK(shows(blocks - 1, 3));
}

TEST_CASE("the changes of one notification apply in order, and ranges past the end clamp") {
    Editor editor;
    editor.open("a.comp", "");
    editor.notify("textDocument/didChange",
                  format(R"({{"textDocument": {{"uri": "{}", "version": 9}}, "contentChanges": [
        {{"text": "buffer B {{\r\nfloat z;"}},
        {{"range": {{"start": {{"line": 0, "character": 99}}, "end": {{"line": 0, "character": 99}}}}, "text": "vec2 a;"}},
        {{"range": {{"start": {{"line": 7, "character": 0}}, "end": {{"line": 8, "character": 0}}}}, "text": "}};"}}]}})",
                         editor.uri("a.comp")));
    const Json reply = editor.call("textDocument/hover", format(R"({{{}, "position": {{"line": 1, "character": 6}}}})",
                                                                editor.document("a.comp")));
    CHECK_THAT(reply["result"]["contents"]["value"].as<std::string>(), ContainsSubstring("offset 8 "));
}

TEST_CASE("requests may name closed files, missing files and buffers that are no files") {
    Editor editor(Files{{"closed.comp", std::string(shader)}});
    const auto hoverOn = [&](const std::string& uri) {
        return editor.call(
            "textDocument/hover",
            format(R"({{"textDocument": {{"uri": "{}"}}, "position": {{"line": 0, "character": 7}}}})", uri))["result"];
    };
    editor.project.write("closed.comp", "buffer B { float a; };");
    editor.notify(
        "textDocument/didOpen",
        R"({"textDocument": {"uri": "untitled:1", "languageId": "glsl", "version": 1, "text": "buffer B { float a; };"}})");
    CHECK(hoverOn(editor.uri("closed.comp")).hasValue());
    CHECK(hoverOn("untitled:1").hasValue());
    CHECK(hoverOn(editor.uri("gone.comp")).kind() == Json::Kind::Null);
}

TEST_CASE("a header is read through its includer, whose include folder is inferred") {
    Editor editor(litScene());
    editor.open("include/scene.glsl");
    CHECK_THAT(editor.hover("include/scene.glsl", "^exposure"), ContainsSubstring("offset 48 "));
    CHECK(editor.faultsOnce("include/scene.glsl", "").empty());
    const Json status =
        editor.call("glslayout/status", format("{{{}}}", editor.document("include/scene.glsl")))["result"];
    CHECK(status["includer"].string() == editor.uri("shaders/lit.frag"));
    CHECK(status["stage"].string() == "frag");
    CHECK(status["inferredIncludeDirectories"].as<std::vector<std::string>>() ==
          std::vector{editor.project.path("include")});
}

TEST_CASE("the user can choose a header's includer") {
    Files files = litScene();
    files["shaders/other/dim.frag"] = "#version 460\n#define COUNT 1\n#include \"scene.glsl\"\nvoid main() {}\n";
    Editor editor(files);
    editor.open("include/scene.glsl");
    const auto select = [&](const std::string& includer) {
        return editor.call("glslayout/select", format(R"({{{}, "includer": "{}"}})",
                                                      editor.document("include/scene.glsl"), includer))["result"];
    };
    CHECK(select(editor.uri("shaders/other/dim.frag"))["includers"].elements().size() == 2);
    CHECK_THAT(editor.hover("include/scene.glsl", "^exposure"), ContainsSubstring("offset 16 "));
    select("");
    CHECK_THAT(editor.hover("include/scene.glsl", "^exposure"), ContainsSubstring("offset 48 "));
}

TEST_CASE("a header that is included only under a switch is read with it on") {
    Editor editor(Files{
        {"a.comp", "#version 460\nconst int count = 2;\n#ifdef EXTRA\n#include \"extra.glsl\"\n#endif\nvoid main() {}"},
        {"extra.glsl", "layout(binding = 0) buffer B { float a[count]; float z; };"}});
    editor.open("extra.glsl");
    CHECK_THAT(editor.hover("extra.glsl", "^z"), ContainsSubstring("offset 8 "));
    CHECK(editor.faultsOnce("extra.glsl", "").empty());
}

TEST_CASE("an unsaved header refreshes its includer, and its error shows in both") {
    Editor editor(litScene());
    editor.open("shaders/lit.frag");
    editor.open("include/scene.glsl");
    editor.replace("include/scene.glsl", "[COUNT]", "[COUNT + 1]");
    CHECK_THAT(editor.hover("shaders/lit.frag", "^exposure"), ContainsSubstring("offset 64 "));
    editor.replace("include/scene.glsl", "float exposure", "float float exposure");
    needsGlslang();
    CHECK(editor.faultsOnce("shaders/lit.frag", "glslang@3") == "glslang@3");
    CHECK(editor.faultsOnce("include/scene.glsl", "glslang@3") == "glslang@3");
    editor.close("include/scene.glsl");
    CHECK(editor.faultsOnce("shaders/lit.frag", "").empty());
    CHECK(editor.faultsOnce("include/scene.glsl", "").empty());
}

TEST_CASE("an error in a header that the preamble includes shows in both") {
    Editor editor(Files{{"glslayout.json", R"({"preamble": "#include \"prelude.glsl\""})"},
                        {"prelude.glsl", "\nconst int count = missing;\n"}});
    editor.open("a.comp", "#version 460\nvoid main() {}");
    needsGlslang();
    CHECK(editor.faultsOnce("a.comp", "glslang@1") == "glslang@1");
    CHECK(editor.faults("prelude.glsl") == "glslang@2");
}

TEST_CASE("a change on disk is noticed without file watching") {
    Editor editor(litScene());
    editor.open("shaders/lit.frag");
    REQUIRE(editor.faultsOnce("shaders/lit.frag", "").empty());
    editor.project.write("include/scene.glsl", "\nfloat exposure = missing;\n");
    needsGlslang();
    CHECK(editor.faultsOnce("include/scene.glsl", "glslang@2") == "glslang@2");
    CHECK(editor.faultsOnce("shaders/lit.frag", "glslang@3") == "glslang@3");
}

TEST_CASE("a C++ header gets hovers if a shader includes it, and nothing otherwise") {
    Editor editor(
        Files{{"a.comp", "#version 460\n#include \"shared.h\"\nlayout(binding = 0) buffer B { S s; };\nvoid main() {}"},
              {"shared.h", "struct S { vec2 a; float z; };"},
              {"app.h", "class App { public: float z; };"}});
    editor.open("shared.h");
    editor.open("app.h");
    CHECK_THAT(editor.hover("shared.h", "^z"), ContainsSubstring("offset 8 "));
    CHECK(editor.hover("app.h", "^z").empty());
    CHECK(editor.faultsOnce("app.h", "").empty());
}

TEST_CASE("glslayout.json reloads, and a mistake in it leaves the last good settings") {
    Editor editor(Files{{"a.comp", "#version 460\nlayout(binding = 0) buffer B { uint n; T z; };\nvoid main() {}"},
                        {"glslayout.json", "{\n  \"defines\": {\"T\": \"vec2\"}\n}"}});
    editor.open("a.comp");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
    editor.project.write("glslayout.json", "{\n  \"defines\": {\"T\": \"dvec4\"}\n}");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 32 "));

    editor.project.write("glslayout.json", "");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset unknown"));
    editor.project.write("glslayout.json", "{\n  \"defines\": {\"T\": \"float\"},\n  \"define\": 1\n}");
    CHECK(editor.faultsOnce("glslayout.json", "configuration@3") == "configuration@3");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 32 "));
    editor.project.write("glslayout.json", "{}");
    CHECK(editor.faultsOnce("glslayout.json", "").empty());
}

TEST_CASE("what a shader found in an older text of another file is not published for its new one") {
    Editor editor(Files{{"z.comp", "#version 460\nvoid main() {}"}, {"glslayout.json", R"({"define": {}})"}});
    editor.open("glslayout.json");
    editor.open("z.comp");
    REQUIRE(editor.faultsOnce("z.comp", "").empty());
    REQUIRE(editor.faults("glslayout.json") == "configuration@1");
    editor.received.clear();
    editor.replace("glslayout.json", "define", "defines");
    CHECK(editor.faultsOnce("glslayout.json", "").empty());
    CHECK_THAT(toJson(editor.received), !ContainsSubstring("no such setting"));
}

TEST_CASE("the editor's settings and the chosen variant take precedence") {
    Editor editor(Files{{"a.comp", "#version 460\nlayout(binding = 0) buffer B { uint n; T z; };\nvoid main() {}"},
                        {"glslayout.json",
                         R"({"variants": {"small": {"defines": {"T": "vec2"}}, "big": {"defines": {"T": "vec4"}}}})"}});
    editor.open("a.comp");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
    editor.call("glslayout/select", format(R"({{{}, "variant": "big"}})", editor.document("a.comp")));
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 16 "));
    editor.notify("workspace/didChangeConfiguration", R"({"settings": {"glslayout": {"defines": {"T": "dvec4"}}}})");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 32 "));
}

TEST_CASE("a mismatch between stages follows edits to either") {
    const std::string block =
        "#version 460\nlayout(std140, binding = 0) uniform Eye { mat4 now; mat4 before; vec4 at; };\nvoid main() {}";
    Editor editor(Files{{"water.vert", block}, {"water.frag", block}});
    editor.open("water.vert");
    editor.open("water.frag");
    editor.replace("water.frag", "mat4 before; ", "");
    CHECK(editor.faultsOnce("water.vert", "block-mismatch@2") == "block-mismatch@2");
    CHECK(editor.faultsOnce("water.frag", "block-mismatch@2") == "block-mismatch@2");
    editor.replace("water.frag", "vec4 at; ", "");
    CHECK(editor.faultsOnce("water.vert", "").empty());
}

TEST_CASE("stages are paired however their names spell them") {
    const auto [first, second] = GENERATE(table<std::string, std::string>({{"a.vshader", "a.fshader"},
                                                                           {"a.vs", "a.frag"},
                                                                           {"a.vertex.glsl", "a.tesseval.glsl"},
                                                                           {"a.raygen", "a.miss"}}));
    const auto shader = [](std::string_view members) {
        return format("#version 460\nlayout(set = 0, binding = 0) uniform Eye {{ {} vec4 at; }};\nvoid main() {{}}",
                      members);
    };
    Editor editor(Files{{first, shader("mat4 now; mat4 before;")}, {second, shader("mat4 now;")}});
    editor.open(first);
    CHECK(editor.faultsOnce(first, "block-mismatch@2") == "block-mismatch@2");
}

TEST_CASE("a crash in glslang leaves hovers, and the next edit is compiled") {
    Editor editor;
    editor.open("a.comp", "#version 320 es\n#extension GL_EXT_buffer_reference2 : require\n"
                          "layout(buffer_reference) buffer R { ivec4 x; };\nvoid main() { R r; r = r + 1; }");
    needsGlslang();
    CHECK(editor.faultsOnce("a.comp", "glslang@1") == "glslang@1");
    CHECK_THAT(editor.hover("a.comp", "ivec4 ^x"), ContainsSubstring("offset 0 "));
    editor.replace("a.comp", "r + 1", "missing");
    CHECK(editor.faultsOnce("a.comp", "glslang@4") == "glslang@4");
}

TEST_CASE("a second workspace folder serves includes") {
    const Project library(Files{{"gpu/types.glsl", "#define T vec2"}});
    Editor editor(Files{
        {"a.comp",
         "#version 460\n#include <gpu/types.glsl>\nlayout(binding = 0) buffer B { uint n; T z; };\nvoid main() {}"}});
    editor.open("a.comp");
    REQUIRE(editor.faultsOnce("a.comp", "include-not-found@2") == "include-not-found@2");
    editor.notify("workspace/didChangeWorkspaceFolders",
                  format(R"({{"event": {{"added": [{{"uri": "file://{}", "name": "library"}}], "removed": []}}}})",
                         library.root()));
    CHECK(editor.faultsOnce("a.comp", "").empty());
}

TEST_CASE("a name in quotes and in angle brackets may be two files") {
    Editor editor(
        Files{{"a.comp", "#version 460\n#include \"n.h\"\n#include <n.h>\nvoid main() {\nnear + far + gone; }"},
              {"n.h", "const int near = 1;"},
              {"lib/n.h", "const int far = 1;"},
              {"glslayout.json", R"({"includeDirectories": ["lib"]})"}});
    editor.open("a.comp");
    needsGlslang();
    CHECK(editor.faultsOnce("a.comp", "glslang@5") == "glslang@5");
}

TEST_CASE("places far along one line are right") {
    std::string text = "buffer B { ";
    for (int member = 0; member < 1000; ++member)
        append(text, "/* 🙂 */ float m{:03}; ", member);
    Editor editor;
    editor.open("a.comp", text + "};");
    const std::vector<Json> symbols =
        editor.call("textDocument/documentSymbol", format("{{{}}}", editor.document("a.comp")))["result"].elements();
    for (const int member : {0, 7, 500, 999})
        CHECK(symbols.at(1 + member)["location"]["range"]["start"]["character"].as<int>() == 20 + 21 * member);
}

} // namespace glslayout::test
