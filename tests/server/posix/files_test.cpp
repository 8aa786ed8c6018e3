// Symbolic links, modes, pipes and the shell's quotes.

#include "analysis/support/format.hpp"
#include "server/project/compile_commands.hpp"
#include "server/project/folder_walk.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

#include <filesystem>

#include <sys/stat.h>

namespace glslayout::test {
namespace {

namespace fs = std::filesystem;

std::string shaderIncluding(std::string_view name) {
    return format("#version 460\n#include \"{}\"\nbuffer B {{ T a; float z; }};", name);
}

} // namespace

TEST_CASE("an unsaved header is seen whichever of the include and the editor goes through a link") {
    const auto [included, opened] = GENERATE(table<std::string, std::string>({
        {"link/t.glsl", "real/t.glsl"},
        {"real/t.glsl", "link/t.glsl"},
        {"alias.glsl", "link/t.glsl"},
    }));
    Editor editor({{"a.comp", shaderIncluding(included)}, {"real/t.glsl", "#define T float"}});
    fs::create_symlink("real", editor.project.path("link"));
    fs::create_symlink("real/t.glsl", editor.project.path("alias.glsl"));
    editor.open("a.comp");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 4 "));

    editor.open(opened);
    editor.replace(opened, "float", "vec2");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
    const Json definition = editor.call("textDocument/definition", format("{{{}}}", editor.at("a.comp", "^T a")));
    CHECK_THAT(definition.dump(), ContainsSubstring(editor.uri(opened)));

    editor.close(opened);
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 4 "));
}

TEST_CASE("a header that has never been saved is seen through a link to its folder") {
    Editor editor({{"a.comp", shaderIncluding("link/t.glsl")}, {"real/other.txt", ""}});
    fs::create_symlink("real", editor.project.path("link"));
    editor.open("a.comp");
    editor.open("real/t.glsl", "#define T vec2");
    CHECK_THAT(editor.hover("a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("names in a linked file are relative to the link, also while its target is open") {
    Editor editor({{"app/a.comp", shaderIncluding("t.glsl")},
                   {"app/inc/size.glsl", "#define T vec2"},
                   {"common/t.glsl", "#include \"size.glsl\""},
                   {"common/size.glsl", "#define T vec4"},
                   {"common/inc/t.glsl", "#define T vec4"},
                   {"common/glslayout.json", R"({"includeDirectories": ["inc"]})"}});
    fs::create_symlink("../../common/t.glsl", editor.project.path("app/inc/t.glsl"));
    fs::create_symlink("../common/glslayout.json", editor.project.path("app/glslayout.json"));
    for (const char* name : {"app/a.comp", "common/t.glsl", "shared/glslayout.json"})
        editor.open(name);
    CHECK_THAT(editor.hover("app/a.comp", "^z"), ContainsSubstring("offset 8 "));
}

TEST_CASE("a walk knows a folder by its own name, enters it once, and does not climb above its root") {
    const Project project({{"root/real/a", ""}, {"outside/b", ""}, {"beside/c", ""}});
    fs::create_symlink("real", project.path("root/alias"));
    fs::create_symlink("../outside", project.path("root/out"));
    fs::create_symlink("..", project.path("root/up"));
    fs::create_symlink("..", project.path("root/real/loop"));
    CHECK(walkFolder(disk(), project.path("root"), [](const std::string&) { return false; }) ==
          std::vector{project.path("root/out/b"), project.path("root/real/a")});
}

TEST_CASE("--fix keeps a file's mode, and the link to it") {
    const Project project(Files{
        {"real/a.comp", "#version 460\nlayout(set = 0, binding = 0) uniform U { float a; vec2 b; };\nvoid main() {}"}});
    const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(project.path("real/a.comp"), mode);
    fs::create_symlink("real/a.comp", project.path("link.comp"));
    CHECK(project.run("check --fix link.comp").errors == "glslayout: fixed link.comp\n");
    CHECK_THAT(project.read("real/a.comp"), ContainsSubstring("_pad0"));
    CHECK(fs::is_symlink(project.path("link.comp")));
    CHECK(fs::status(project.path("real/a.comp")).permissions() == mode);
}

TEST_CASE("an include that names a folder or a pipe is refused") {
    const Project project({{"a.comp", "#version 460\n#include \"folder\"\n#include \"pipe\"\n"}, {"folder/x", ""}});
    REQUIRE(mkfifo(project.path("pipe").c_str(), 0600) == 0);
    CHECK_THAT(project.run("check a.comp").output,
               ContainsSubstring("`folder`: it is a folder") && ContainsSubstring("`pipe`: it is not a regular file"));
}

TEST_CASE("a command in compile_commands.json is split as a shell splits it") {
    const CompileCommands commands =
        readCompileCommands(R"([{"file": "a.comp", "command": "glslc -D 'A=a b' -DB=c\\ d a.comp"}])", "/p");
    CHECK(commands.at("/p/a.comp").at(0).settings.options.defines ==
          std::map<std::string, std::string>{{"A", "a b"}, {"B", "c d"}});
}

TEST_CASE("a shader that reaches a header through a link is one of its readers") {
    const auto shader = [](const std::string& include, const std::string& code) {
        return "#version 460\n#include \"" + include + "\"\n" + code + "\nvoid main() {}";
    };
    const std::string maker = "Light dark = Light(0.0, vec2(0));";
    const Project project(
        Files{{".git/HEAD", ""},
              {"common/light.glsl", "struct Light { float range; vec2 color; };\n"},
              {"a.comp", shader("common/light.glsl", "layout(binding = 0) buffer B { Light light; };")},
              {"sub/b.comp", shader("inc/light.glsl", maker)},
              {"sub/c.comp", shader("lamp.glsl", maker)}});
    std::filesystem::create_directory_symlink("../common", project.path("sub/inc"));
    std::filesystem::create_symlink("../common/light.glsl", project.path("sub/lamp.glsl"));
    CHECK(project.run("check --fix .").status == 0);
    for (const char* name : {"sub/b.comp", "sub/c.comp"})
        CHECK_THAT(project.read(name), ContainsSubstring("Light(0.0, 0.0, vec2(0))"));

    std::filesystem::create_symlink("gone.comp", project.path("d.comp"));
    CHECK_THAT(project.run("check .").errors, StartsWith("glslayout: d.comp cannot be read"));
}

} // namespace glslayout::test
