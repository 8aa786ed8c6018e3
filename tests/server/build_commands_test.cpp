#include "analysis/support/format.hpp"
#include "protocol/json/json.hpp"
#include "server/project/build_files.hpp"
#include "server/project/paths.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

/// Each shader's name and the value of its `T`, as `a.comp:vec4`.
std::string describe(const CompileCommands& commands, const std::string& root) {
    std::string text;
    for (const auto& [path, variants] : commands) {
        for (Variant variant : variants)
            append(text, "{}:{} ", relativePath(path, root), variant.settings.options.defines["T"]);
    }
    return text;
}

std::string shadersOf(std::string_view line) {
    const std::string root = workingDirectory();
    CommandCollector collector;
    collector.add(splitCommand(line), root);
    return describe(collector.commands, root);
}

Files builtBy(const std::string& command, std::string settings = "{}") {
    return {{"a.comp", "#version 450\nlayout(binding = 0) uniform W { float c; vec3 d; };\nvoid main() {}\n"},
            {"compile_commands.json", format(R"([{{"file": "a.comp", "command": {}}}])", quoteJson(command))},
            {"glslayout.json", std::move(settings)}};
}

} // namespace

TEST_CASE("a command line is followed through chains, folders, shells and launchers") {
    CHECK(shadersOf("glslc -DT=1 a.comp&&cd sub && glslc -DT=2 ../a.comp b.comp >log 2>&1") ==
          "a.comp:1 a.comp:2 sub/b.comp:2 ");
    CHECK(shadersOf(R"(C:\WINDOWS\cmd.exe /C "cd /D "a b" && "C:\Vulkan SDK\glslc.exe" -DT=1 a.comp")") ==
          "a b/a.comp:1 ");
    CHECK(shadersOf(R"(sh -c "cd x && A=1 env -i B=2 glslang -V -DT=1 a.comp" && glslc b.comp)") ==
          "b.comp: x/a.comp:1 ");
    CHECK(shadersOf("meson --internal exe --capture a.h -- glslc a.comp -o -") == "a.comp: ");
    CHECK(shadersOf("c++ -I lib/glslang -c a.cpp -o glslc && glslc -E a.comp").empty());
}

TEST_CASE("commands that grow without bound are passed over") {
    std::string chain;
    std::string doubling = "v0 = x\n";
    for (int step = 0; step < 20; ++step)
        append(doubling, "v{} = $v{}$v{}\n", step + 1, step, step);
    std::string copies;
    for (int step = 0; step < 100; ++step) {
        append(chain, "cd {} && ", std::string(50, 'a'));
        append(copies, "copy{} = $v20\n", step);
    }
    CHECK(shadersOf("glslc a.comp && " + chain + "glslc b.comp") == "a.comp: ");

    const auto countIn = [](const std::string& variables) {
        const auto read = [&](const std::string&) { return "build a: CUSTOM\n  COMMAND = glslc a.comp\n" + variables; };
        return readNinjaCommands(joinPath(workingDirectory(), "build.ninja"), read).size();
    };
    CHECK(countIn(doubling) == 1);
    CHECK(countIn(doubling + copies) == 0);
}

TEST_CASE("a Ninja file's rules, variables and includes make its commands") {
    const std::string root = workingDirectory();
    const auto read = [](const std::string& path) -> std::string {
        if (fileNameOf(path) == "rules.ninja")
            return "include build.ninja\r\nrule spirv\r\n  command = $compiler -DT=$type $\r\n    $in -o $out\r\n";
        return "compiler = glslc\ntype = float\ninclude rules.ninja\n# a comment $\n"
               "build a.spv: spirv my$ a.comp | common.glsl\n"
               "build b.spv: spirv b.comp\n  type = ${type}16_t\n";
    };
    CHECK(describe(readNinjaCommands(joinPath(root, "build.ninja"), read), root) ==
          "b.comp:float16_t my a.comp:float ");
}

TEST_CASE("a flag that is not understood makes the layouts unknown, until it is ignored") {
    for (const std::string flag : {"--set-block-backing", "@flags.rsp", "$FLAGS"}) {
        const std::string command = format("glslang -V a.comp {}", flag);
        CHECK_THAT(Project(builtBy(command)).run("show a.comp").output,
                   ContainsSubstring(format("unknown: the build's command has {}", flag)));
        CHECK_THAT(Project(builtBy(command, format(R"({{"ignoredFlags": ["{}"]}})", flag))).run("show a.comp").output,
                   ContainsSubstring("size 28"));
    }
}

TEST_CASE("settings stand in for a command's flags, and override them") {
    CHECK_THAT(Project(builtBy("true", R"({"hlslOffsets": true})")).run("show a.comp").output,
               ContainsSubstring("size 16"));
    CHECK_THAT(Project(builtBy("glslc -fhlsl-offsets a.comp", R"({"hlslOffsets": false})")).run("show a.comp").output,
               ContainsSubstring("size 28"));
}

TEST_CASE("with no known compiler, what only auto-mapping lets through is information") {
    needsGlslang();
    const Project project(Files{{"a.frag", "#version 450\nin vec4 shade;\nvoid main() {}\n"}});
    const Project::Run open = project.run("check --all a.frag");
    CHECK(open.status == 0);
    CHECK_THAT(open.output, ContainsSubstring("`autoMapLocations`"));
    project.write("glslayout.json", R"({"autoMapLocations": true})");
    CHECK_THAT(project.run("check --all a.frag").output, !ContainsSubstring("location"));
    project.write("glslayout.json", R"({"compiler": "glslc"})");
    CHECK(project.run("check a.frag").status == 1);
}

TEST_CASE("a target is inferred from another stage or from ES 100, and a stage from a word") {
    const Project project({{"fog.vert", "#version 460\nuniform mat4 m;\nvoid main() {}\n"},
                           {"fog.frag", "#version 460\nuniform Fog { float near; };\nvoid main() {}\n"},
                           {"old.frag", "precision mediump float;\nvarying vec2 uv;\nuniform U { float a; };\n"},
                           {"wallClosestHit.glsl", "#version 460\nrayPayloadInEXT uint hit;\nbuffer B { int a; };\n"}});
    CHECK_THAT(project.run("show fog.frag").output, ContainsSubstring("target opengl, because `fog.vert`"));
    CHECK_THAT(project.run("show old.frag").output,
               ContainsSubstring("target webgl") && ContainsSubstring("version 100"));
    CHECK_THAT(project.run("show wallClosestHit.glsl").output, ContainsSubstring("stage rchit"));
}

} // namespace glslayout::test
