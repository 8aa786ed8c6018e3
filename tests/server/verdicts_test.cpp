// `check` exits 0 only if it read and compiled all that it was given.

#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

Project::Run checkShader(std::string_view code, std::string configuration = "{}") {
    return Project(Files{{"a.comp", format("#version 460\n{}\n", code)}, {"glslayout.json", std::move(configuration)}})
        .run("check .");
}

Files withTwoLimits(std::string mobile, std::string_view body = "") {
    return {{".git/HEAD", ""},
            {"desktop/inc/limits.glsl", "#define CASCADES 4"},
            {"mobile/limits.glsl", std::move(mobile)},
            {"shaders/a.comp",
             format("#version 460\n#include \"limits.glsl\"\n"
                    "layout(std430, binding = 0) buffer Shadows {{ vec2 bias; float split[CASCADES]; vec4 tint; }};\n"
                    "layout(std430, binding = 1) buffer Plain {{ float a; vec2 b; }};\nvoid main() {{ {} }}",
                    body)}};
}

} // namespace

TEST_CASE("a shader that needs macros is not compiled, and all of them are named") {
    needsGlslang();
    const std::string code = "layout(binding = 0) buffer B { A_TYPE a; real4 b; };\nvoid main() { a = SCALE; }";
    const Project::Run run = checkShader(code);
    CHECK(run.status == 1);
    CHECK_THAT(run.output, ContainsSubstring("`A_TYPE` is not defined") &&
                               ContainsSubstring("Also undefined: `real4`, `SCALE`") &&
                               ContainsSubstring("0 errors, 0 warnings, 1 remark, 1 not compiled"));
    CHECK(checkShader(code, R"({"rules": {"undefined-macro": "off"}})").status == 0);
    CHECK(checkShader(code, R"({"rules": {"glslang": "off"}})").status == 0);
}

TEST_CASE("a name one typo away from a declared one is an error, unless the two belong to a family") {
    needsGlslang();
    const auto isError = [](std::string_view code) {
        return checkShader(code).output.find(": error: ") != std::string::npos;
    };
    for (const char* slip : {"MAX_LIGTHS", "MAX_LIGHT", "MAX_LIGHTSS", "MAX_LIGHFS", "MAXLIGHTS"})
        CHECK(isError(format("const int MAX_LIGHTS = 4;\nvoid main() {{ int n = {}; }}", slip)));
    CHECK(isError("void main() { const int COUNT = 1; int n = CUONT; }"));
    CHECK(isError("void main() { flaot x; }"));
    CHECK(isError("void main() { ve x; }"));
    CHECK(isError("struct Light { float a; };\nvoid main() { light x; }"));
    CHECK_FALSE(isError("#define A_TYPE float\nvoid main() { B_TYPE x; }"));
    CHECK_FALSE(isError("#define LEVEL1 1\nvoid main() { int n = LEVEL2; }"));
    CHECK_FALSE(isError("#define SIZEX 1\nvoid main() { int n = SIZEY; }"));
    CHECK_FALSE(isError("#define LIGHTS 1\n#ifdef LIGHT\n#endif\nvoid main() { int n = LIGHT; }"));
}

TEST_CASE("a stage with no main fails, unless something includes it") {
    const Project::Run run = checkShader("void mian() {}");
    CHECK(run.status == 1);
    CHECK_THAT(run.output, ContainsSubstring("[missing-main]") && ContainsSubstring("1 not compiled"));
    CHECK(Project(Files{{"part.comp", "#version 460\nvoid help() {}"},
                        {"a.comp", "#include \"part.comp\"\nvoid main() {}"}})
              .run("check .")
              .status == 0);
}

TEST_CASE("a main that every condition leaves out is missing, whatever the file is called") {
    const Project project(Files{{"a.glsl", "#version 460\n#ifdef ENTRY\nvoid main() {}\n#endif"},
                                {"b.glsl", "#pragma shader_stage(compute)\nvoid mian() {}"}});
    CHECK_THAT(project.run("check .").output, ContainsSubstring("2 not compiled"));
}

TEST_CASE("a variant or an includer that fits nothing is refused") {
    const std::string text = "#version 460\n#include \"h.glsl\"\nvoid main() {}";
    const Project project(
        Files{{"a.comp", text},
              {"b.comp", text},
              {"c.comp", "#version 460\nvoid main() {}"},
              {"h.glsl", ""},
              {"glslayout.json", R"({"overrides": [{"files": ["a.comp"], "variants": {"full": {}, "half": {}}}]})"}});
    CHECK(project.run("check --variant half h.glsl").status == 0);
    CHECK(project.run("check --variant hlaf .").errors == "glslayout: no shader has a variant `hlaf`\n");
    CHECK(project.run("check --includer c.comp h.glsl").errors ==
          "glslayout: h.glsl: not checked, since c.comp does not include it\n");
}

TEST_CASE("nothing to check is no pass") {
    const Project project(Files{{"docs/readme.md", ""}, {"lone.h", "struct S { float a; };"}});
    const Project::Run folder = project.run("check docs");
    CHECK(folder.status == 2);
    CHECK(folder.errors == "glslayout: there is no shader in docs\n");
    const Project::Run header = project.run("check lone.h");
    CHECK(header.status == 2);
    CHECK_THAT(header.errors, StartsWith("glslayout: lone.h: not checked"));
}

TEST_CASE("a fragment that no shader uses fails only if it is named") {
    needsGlslang();
    const Project project(Files{{"a.comp", "#version 460\n#if 0\n#include \"b.glsl\"\n#endif\nvoid main() {}"},
                                {"b.glsl", "int b = a;"}});
    CHECK(project.run("check .").status == 0);
    CHECK(project.run("check b.glsl").status == 1);
    CHECK_THAT(project.run("check --format json .").output, ContainsSubstring(R"("not_compiled":["b.glsl"])"));
}

TEST_CASE("information is printed by default, and hints are only counted") {
    const Project::Run run = checkShader("layout(push_constant) uniform P { float a; mat4 b[3]; };\nvoid main() {}");
    CHECK(run.status == 0);
    CHECK_THAT(run.output, ContainsSubstring("[push-constants-too-large]") &&
                               !ContainsSubstring("[implicit-padding]") &&
                               ContainsSubstring("1 remark, 1 hint (--all shows hints)"));
}

TEST_CASE("only the numbers that depend on an ambiguous include are unknown") {
    const Project project(withTwoLimits("#define CASCADES 7"));
    const std::string shown = project.run("show --format json shaders/a.comp").output;
    CHECK_THAT(shown, ContainsSubstring(R"("name":"bias","type":"vec2","offset":0)") &&
                          ContainsSubstring(R"("name":"tint","type":"vec4","offset":null)") &&
                          ContainsSubstring(R"("name":"b","type":"vec2","offset":8)"));
    CHECK_THAT(project.run("check shaders").output, ContainsSubstring("[ambiguous-include]") &&
                                                        ContainsSubstring("mobile/limits.glsl:1:1") &&
                                                        ContainsSubstring("desktop/inc/limits.glsl:1:1"));
    CHECK_THAT(project.run("check -I mobile shaders").output, !ContainsSubstring("ambiguous"));
    CHECK_THAT(Project(withTwoLimits("// The same.\n#define CASCADES 4")).run("check shaders").output,
               !ContainsSubstring("ambiguous"));
}

TEST_CASE("an error under a guessed include is not held against the shader") {
    needsGlslang();
    const Project::Run run =
        Project(withTwoLimits("#define CASCADES 4\nconst int other = 1;", "int n = missing;")).run("check shaders");
    CHECK(run.status == 1);
    CHECK_THAT(run.output, ContainsSubstring("0 errors") && ContainsSubstring("1 not compiled"));
}

} // namespace glslayout::test
