// Paths as Windows users write them.

#include "server/project/paths.hpp"

#include "analysis/support/format.hpp"
#include "protocol/json/json_writer.hpp"
#include "protocol/uri.hpp"
#include "server/project/compile_commands.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

#include <cstdlib>

namespace glslayout::test {
namespace {

constexpr std::string_view block = "layout(binding = 0) buffer B { T a; float z; };\nvoid main() {}\n";

std::string shaderWith(std::string_view includes) {
    return format("#version 460\n{}\n{}", includes, block);
}

} // namespace

TEST_CASE("every spelling of a Windows path gives one") {
    const auto [path, base, normal] = GENERATE(table<std::string, std::string, std::string>({
        {R"(Q:\None\..\Nil\.\a.comp)", "c:/x", "q:/Nil/a.comp"},
        {R"(..\b\)", "q:/None/a", "q:/None/b"},
        {R"(\b)", "q:/None/a", "q:/b"},
        {"../../..", "q:/None", "q:"},
        {"a", "q:", "q:/a"},
        {"Q:", "", "q:"},
        {R"(\\?\Q:\None)", "", "q:/None"},
        {"<stdin>", "q:", "q:/<stdin>"},
    }));
    CHECK(normalizePath(path, base) == normal);
}

TEST_CASE("a name that exists is spelled as on disk") {
    const Project project(Files{{"Größe/Ärger.glsl", ""}});
    CHECK(normalizePath(R"(GRÖßE\ärger.GLSL)", project.root()) == project.path("Größe/Ärger.glsl"));
    CHECK(normalizePath("größe/New.glsl", comparablePath(project.root())) == project.path("Größe/New.glsl"));
    CHECK(normalizePath("Gr*", project.root()) == project.path("Gr*"));
}

TEST_CASE("an open header is the same file as the includes that spell it otherwise") {
    Editor editor({{"src/a.comp", shaderWith("#include \"..\\INC\\types.glsl\"\n#include \"TYPES.glsl\"")},
                   {"Inc/Types.glsl", "#pragma once\nstruct T { float x; };"}});
    editor.open("src/a.comp");
    CHECK_THAT(editor.hover("src/a.comp", "^z"), ContainsSubstring("offset 4 "));
    CHECK(editor.faultsOnce("src/a.comp", "").empty());

    editor.open("inc/tYPES.glsl");
    editor.replace("inc/tYPES.glsl", "float x;", "float x, y;");
    CHECK_THAT(editor.hover("src/a.comp", "^z"), ContainsSubstring("offset 8 "));
    const Json definition = editor.call("textDocument/definition", format("{{{}}}", editor.at("src/a.comp", "^T a")));
    CHECK_THAT(definition.dump(), ContainsSubstring(editor.uri("inc/tYPES.glsl")));
}

TEST_CASE("a header that has never been saved is found in another case") {
    Editor editor(Files{{"a.comp", shaderWith("#include \"new.glsl\"")}});
    editor.open("a.comp");
    editor.open("New.glsl", "#define T vec2");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("a header finds the shader that includes it in another case") {
    Editor editor(
        {{"a.comp", "#version 460\n#define T vec2\n#include \"BLOCK.glsl\""}, {"Block.glsl", std::string(block)}});
    editor.open("Block.glsl");
    CHECK_THAT(editor.hover("Block.glsl", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("a drive's letter may be in either case, and its colon escaped") {
    Editor editor(Files{{"t.glsl", "#define T float"}});
    editor.open("a.comp", shaderWith("#include \"t.glsl\""));
    const char letter = editor.project.root()[0];
    const std::string drive =
        GENERATE_COPY(format("{}%3A", letter), format("{:c}%3a", letter - 32), format("{:c}:", letter - 32));
    const std::string uri = editor.uri("t.glsl").replace(std::string_view("file:///").size(), 2, drive);
    editor.notify("textDocument/didOpen",
                  format(R"({{"textDocument": {{"uri": "{}", "text": "#define T vec2"}}}})", uri));
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("glslayout.json may have backslashes and any case") {
    const Project project({{"Src/Deep/a.comp", shaderWith("#include <t.h>")},
                           {"Src/Deep/t.h", "#define T float"},
                           {"Lib/Inc/t.h", "#define T U"},
                           {"Vendor/Old/b.comp", shaderWith("")},
                           {"glslayout.json", R"({"includeDirectories": ["lib\\inc\\"], "exclude": ["vendor\\old"],
                               "overrides": [{"files": ["src\\**\\*.COMP"], "defines": {"U": "vec2"}}]})"}});
    CHECK_THAT(project.run("show .").output, ContainsSubstring("8     4  float z") && !ContainsSubstring("b.comp"));
}

TEST_CASE("arguments may have backslashes, wildcards and any letters") {
    const Project project(
        {{"色 é/a.comp", shaderWith("#include <t.h>")}, {"Inc/t.h", "#define T vec2"}, {"b.frag", ""}});
    CHECK_THAT(project.run(R"(show -I .\inc\ '.\色 é\\')").output,
               StartsWith("./色 é/a.comp\n") && ContainsSubstring("8     4  float z"));
    CHECK_THAT(project.run("check *.frag").output, ContainsSubstring("1 file: "));
    CHECK(project.run(R"(--log-file 色.log export --lang c '色 é\a.comp' -o Ö\色.h)").status == 0);
    CHECK_THAT(project.read("Ö/色.h"), ContainsSubstring("float z;"));
    CHECK(stampOnDisk(project.path("色.log")).isFile());
}

TEST_CASE("a command in compile_commands.json is split as Windows splits it") {
    const std::string command =
        R"(Q:\SDK\glslc.exe -IQ:\O'Neil\ -I"Q:\a b\\" -DA=x\\y -DB=\"b\" -o out\a.spv ..\a.comp)";
    const CompileCommands commands = readCompileCommands(
        format(R"([{{"directory": "Q:\\Build", "file": "..\\a.comp", "command": {}}}])", quoteJson(command)), "q:");
    const Variant& variant = commands.at("q:/a.comp").at(0);
    CHECK(variant.name == "a.spv");
    CHECK(variant.settings.includeDirectories == std::vector<std::string>{"q:/O'Neil", "q:/a b"});
    CHECK(variant.settings.options.defines == std::map<std::string, std::string>{{"A", R"(x\\y)"}, {"B", R"("b")"}});
}

TEST_CASE("an include that names a device, or is no UTF-8, is refused") {
    const Project project(Files{{"a.comp", "#version 460\n#include \"nul\"\n#include \"caf\xe9.glsl\"\n"}});
    CHECK_THAT(project.run("check a.comp").output,
               ContainsSubstring("`nul`: it is not a regular file") && ContainsSubstring(".glsl`: no such file"));
}

TEST_CASE("a write within the same second changes a file's stamp") {
    const Project project(Files{{"a", "1"}});
    const FileStamp first = stampOnDisk(project.path("a"));
    FileStamp second = first;
    while (second == first) {
        project.write("a", "2");
        second = stampOnDisk(project.path("a"));
    }
    constexpr std::int64_t ticksPerSecond = 10'000'000;
    CHECK((first.time % ticksPerSecond != 0 || second.time % ticksPerSecond != 0));
}

TEST_CASE("shaders on a share are found, read and fixed") {
    const char* share = std::getenv("GLSLAYOUT_TEST_SHARE");
    if (!share)
        SKIP("needs a writable share in GLSLAYOUT_TEST_SHARE");
    const std::string root = normalizePath(share, "");
    REQUIRE_THAT(root, StartsWith("//"));
    CHECK(normalizePath(R"(..\..\a)", root) == root + "/a");
    CHECK(normalizePath(R"(\\?\UNC\)" + root.substr(2), "") == root);

    const Project project(Files{{"t.glsl", "#define T uint"}}, share);
    project.write("src/a.comp", "#version 460\n#include \"../T.glsl\"\n"
                                "layout(binding = 0) uniform U { T a; vec2 z; };\nvoid main() {}\n");
    CHECK(Project().run(format("check --fix '{}'", project.root())).status == 0);
    CHECK_THAT(project.read("src/a.comp"), ContainsSubstring("_pad0"));

    Editor editor;
    const std::string uri = lsp::uriOfPath(project.path("src/a.comp"));
    const std::string params =
        format(R"({{"textDocument": {{"uri": "{}"}}, "position": {{"line": 2, "character": 32}}}})", uri);
    CHECK_THAT(editor.call("textDocument/definition", params).dump(),
               ContainsSubstring(format("file:{}/t.glsl", project.root())));
}

} // namespace glslayout::test
