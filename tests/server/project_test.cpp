#include "analysis/support/format.hpp"
#include "server/project/analysis.hpp"
#include "server/project/findings.hpp"
#include "server/project/paths.hpp"
#include "server/project/pipelines.hpp"
#include "server/project/project.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

/// The mistake in a `glslayout.json`, as `line: message`.
std::string faultIn(std::string text) {
    const ConfigurationResult result =
        readConfiguration(std::make_shared<const SourceFile>("/p/glslayout.json", std::move(text)));
    const auto* fault = std::get_if<ConfigurationFault>(&result);
    return fault ? format("{}: {}", fault->file->lines().lineOf(fault->span.begin) + 1, fault->message) : "none";
}

Analysis analyseIn(const Project& folder, std::string_view name, const UserChoice& choice = {}) {
    glslayout::Project project({.defaultRoot = folder.root()});
    Snapshot snapshot(project);
    return analyseFile(snapshot, folder.path(name), choice);
}

/// The members that `block-mismatch` reports in the first of two files.
std::string mismatches(const Files& files, std::string_view name) {
    const Project project(files);
    glslayout::Project read({.defaultRoot = project.root()});
    Snapshot snapshot(read);
    std::string names;
    const ShaderFindings results = runRules(snapshot, analyseAlone(snapshot, project.path(name)).shader);
    for (const Finding& finding : results.findings)
        names += finding.rule == "block-mismatch" ? finding.location.file->text(finding.location.span) : "";
    return names;
}

std::string between(const std::string& vertex, const std::string& fragment) {
    return mismatches({{"a.vert", vertex}, {"a.frag", fragment}}, "a.vert");
}

} // namespace

TEST_CASE("globs match names, folders and any depth") {
    CHECK(matchesGlob("cull*.glsl", "deep/cull_tris.glsl"));
    CHECK(matchesGlob("third_party", "src/third_party/a.comp"));
    CHECK(matchesGlob("third_party/**", "third_party/x/a.comp"));
    CHECK(matchesGlob("a/**/?.comp", "a/b.comp"));
    CHECK(matchesGlob("a/**/?.comp", "a/x/y/b.comp"));
    CHECK_FALSE(matchesGlob("a/*.comp", "a/x/b.comp"));
    CHECK_FALSE(matchesGlob("./b.comp", "a/b.comp"));
    CHECK_FALSE(matchesGlob("b.comp", "ab.comp"));
    CHECK_FALSE(matchesGlob("**a**a**a**a**a**a**a**a**a**b", std::string(200, 'a')));
}

TEST_CASE("the way up from a path ends at its drive or share") {
    CHECK(parentOf("c:/a") == "c:");
    CHECK(parentOf("//host/share/a") == "//host/share");
    for (const std::string_view root : {"/", "c:", "//host/share"})
        CHECK(parentOf(root).empty());
}

TEST_CASE("a mistake in glslayout.json names its key and line") {
    CHECK(faultIn("{\n\"target\": \"opengl\"}") == "2: `target`: there is no such setting");
    CHECK_THAT(faultIn("{\"rules\": {\n\"implicit-pad\": \"off\"}}"),
               StartsWith("2: `rules.implicit-pad`: there is no such rule"));
    CHECK_THAT(
        faultIn("{\"overrides\": [{\"files\": [\"a\"], \"stage\": \"comp\"},\n{\"files\": [\"b\"],\n\"stage\": 3}]}"),
        StartsWith("3: `overrides.1.stage`: "));
    CHECK(faultIn("{\"overrides\": [\n{\"stage\": \"comp\"}]}") == "2: `overrides.0`: an override needs `files`");
    CHECK_THAT(faultIn("{\r\"defines\": {}\r\"exclude\": []}"), StartsWith("3: "));
    CHECK_THAT(faultIn("[]"), StartsWith("1: "));
}

TEST_CASE("glslayout.json may be empty, or have comments in any encoding") {
    CHECK(faultIn("") == "none");
    CHECK(faultIn("\xEF\xBB\xBF// gr\xF6\xDF"
                  "e\r{\r\n\t\"preamble\": \"// kept\" /* 色 */}") == "none");
}

TEST_CASE("a comment in glslayout.json ends with its line, even after a backslash") {
    CHECK_THAT(faultIn("{ // from C:\\shaders\\\n\"target\": 1\n}"), ContainsSubstring("no such setting"));
}

TEST_CASE("an editor may send an empty table as an array") {
    std::vector<std::string> mistakes;
    readEditorSettings(Json::parse(R"({"defines": []})"), "/", &mistakes);
    CHECK(mistakes.empty());
}

TEST_CASE("overrides, variants and rule levels reach the unit") {
    const Project project({{"src/cull_a.glsl", ""}, {"src/other.glsl", ""}, {"glslayout.json", R"({
        "targetEnv": "vulkan1.1", "defines": {"A": 1, "B": true}, "rules": {"include-not-found": "off"},
        "overrides": [{"files": ["cull*.glsl"], "stage": "comp", "defines": {"B": null},
                       "variants": {"half": {"defines": {"A": "2"}}, "full": {}}}]})"}});
    using Defines = std::map<std::string, std::string>;
    const Analysis cull = analyseIn(project, "src/cull_a.glsl");
    CHECK(cull.shader->variants == std::vector<std::string>{"half", "full"});
    CHECK(cull.unit->options.defines == Defines{{"A", "2"}});
    CHECK(cull.unit->target() == Target{Stage::Compute, TargetEnv::Vulkan11});
    CHECK(cull.unit->stageReason == "`glslayout.json` says so");
    CHECK(cull.unit->options.ruleLevels.at("include-not-found") == std::nullopt);
    CHECK(analyseIn(project, "src/cull_a.glsl", {.variant = "full"}).unit->options.defines == Defines{{"A", "1"}});
    CHECK(analyseIn(project, "src/other.glsl").unit->options.defines == Defines{{"A", "1"}, {"B", "1"}});
}

TEST_CASE("compile_commands.json gives defines, folders, targets and variants") {
    const Project project({{"src/a.glsl", "#include \"t.h\""},
                           {"my inc/t.h", ""},
                           {"src/near/t.h", ""},
                           {"build/compile_commands.json", R"([
        {"directory": ".", "file": "../src/a.cpp", "command": "c++ -DHOST ../src/a.cpp"},
        {"file": 3, "command": "glslc"},
        {"directory": ".", "file": "../src/a.glsl",
         "command": "/bin/glslc -fshader-stage=compute -S -DT=vec2 -D \"U=a b\" -I\"../my inc\" --target-env=vulkan1.2 -o a.spv && rm -DX"},
        {"directory": ".", "file": "../src/a.glsl", "arguments": ["glslangValidator", "-G", "-S", "vert", "-DT", "-o", "gl/b.spv"]}])"}});
    const Analysis first = analyseIn(project, "src/a.glsl");
    CHECK(first.shader->variants == std::vector<std::string>{"a.spv", "b.spv"});
    CHECK(first.unit->options.defines == std::map<std::string, std::string>{{"T", "vec2"}, {"U", "a b"}});
    CHECK(first.unit->target() == Target{Stage::Compute, TargetEnv::Vulkan12, 110});
    CHECK(first.unit->stream.findFile(project.path("my inc/t.h")));
    CHECK(analyseIn(project, "src/a.glsl", {.variant = "b.spv"}).unit->target() ==
          Target{Stage::Vertex, TargetEnv::OpenGlSpirv, 100, Profile::Es});
}

TEST_CASE("an include is the nearest file whose path ends in its name, whatever its extension") {
    const Project project({{"app/a/s.comp", "#version 460\n#include \"lib/t.hlsl\""},
                           {"app/b/c/lib/t.hlsl", ""},
                           {"lib/t.hlsl", ""},
                           {"app/a/mylib/t.hlsl", ""}});
    CHECK(analyseIn(project, "app/a/s.comp").shader->inferredIncludeDirectories ==
          std::vector{project.path("app/b/c")});
}

TEST_CASE("a header is read through an includer that gives it all it needs") {
    const Project project({{"h.glsl", "buffer B { T t; };"},
                           {"a.comp", "#version 460\n#include \"h.glsl\"\nvoid main() {}"},
                           {"mid.glsl", "#define T int\n#include \"h.glsl\""},
                           {"z/b.comp", "#version 460\n#include \"../mid.glsl\"\nvoid main() {}"}});
    CHECK(analyseIn(project, "h.glsl").unit->stream.root().name() == "b.comp");
}

TEST_CASE("a C header is not reached by turning on a shader's C side") {
    const Project project({{"a.comp", "#version 460\n#ifdef HOST\n#include \"api.h\"\n#endif\nvoid main() {}"},
                           {"api.h", "#include <vulkan/vulkan.h>"}});
    CHECK_FALSE(analyseIn(project, "api.h").unit);
}

TEST_CASE("stages mismatch only where they are given the same bytes") {
    const std::string full = "layout(binding = 0) uniform U { vec4 a; vec4 b; };";
    CHECK(between(full, "layout(set = 0, binding = 0) uniform V { vec4 b; };") == "b");
    CHECK(between(full, "layout(binding = 0) uniform U { vec4 a; };").empty());
    CHECK(between(full, "layout(set = 1, binding = 0) uniform U { vec4 b; };").empty());
    CHECK(
        between(full, "layout(binding = 0) uniform V { vec4 b; }; layout(binding = 0) uniform W { vec4 c; };").empty());
    CHECK(between(full, "layout(binding = 0) uniform U { T a; vec4 b; };").empty());
    CHECK(between("struct S { vec4 a; vec4 b; }; layout(binding = 0) buffer U { S s[]; };",
                  "struct S { vec4 b; }; layout(binding = 0) buffer U { S s[]; };") == "b");
    CHECK(between("layout(push_constant) uniform P { vec4 a; vec4 b; };",
                  "layout(push_constant) uniform P { vec4 b; };") == "b");
    CHECK(between("layout(push_constant) uniform P { vec4 a; };",
                  "layout(push_constant) uniform P { layout(offset = 16) vec4 a; };")
              .empty());
}

TEST_CASE("stages agree on scalar types, strides and matrix order") {
    const auto mismatch = [](std::string_view first, std::string_view second, std::string_view qualifiers = "std430") {
        return between(format("layout(std430, binding = 0) buffer B {{ {} }};", first),
                       format("layout({}, binding = 0) buffer B {{ {} }};", qualifiers, second));
    };
    CHECK(mismatch("float a;", "uint a;") == "a");
    CHECK(mismatch("float a[4];", "float a[4];", "std140") == "a");
    CHECK(mismatch("mat4 a;", "mat4 a;", "std430, row_major") == "a");
    CHECK(mismatch("mat2 a;", "mat2 a;", "std140") == "a");
    CHECK(mismatch("vec4 a; vec4 b[4];", "vec3 a; vec4 b[];").empty());
    CHECK(mismatch("float a[1];", "float a[1];", "std140").empty());
    CHECK(mismatch("uint64_t a; float pad;", "uvec2 a; uint pad;").empty());
}

TEST_CASE("a pipeline is files that differ only in their stage, or a configured list") {
    const std::string full = "layout(binding = 0) uniform U { vec4 a; vec4 b; };";
    const std::string other = "layout(binding = 0) uniform U { vec4 b; };";
    CHECK(mismatches({{"1.1.a.vs.glsl", full}, {"1.1.a.fs.glsl", other}}, "1.1.a.vs.glsl") == "b");
    CHECK(mismatches({{"a.vert", full}, {"a.comp", other}, {"b.frag", other}}, "a.vert").empty());
    CHECK(mismatches(
              {{"a.vert", full}, {"b.frag", other}, {"glslayout.json", R"({"pipelines": [["a.vert", "b.frag"]]})"}},
              "a.vert") == "b");
}

TEST_CASE("a shader's other stages stay through its edits, and go when it is closed") {
    const std::string text = "#version 450\nvoid main() {}\n";
    const Project folder({{"a.vert", text}, {"a.frag", text}});
    const std::string path = folder.path("a.vert");
    glslayout::Project project({.defaultRoot = folder.root()});
    project.setBuffer(path, text);
    const std::weak_ptr<const Shader> other = [&] {
        Snapshot snapshot(project);
        return keptStagesOf(snapshot, *analyseAlone(snapshot, path).shader)->at(0);
    }();
    project.setBuffer(path, text + "\n");
    CHECK_FALSE(other.expired());
    project.closeBuffer(path);
    CHECK(other.expired());
}

} // namespace glslayout::test
