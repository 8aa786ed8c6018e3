#include "analysis/dialects/dialect.hpp"
#include "analysis/support/format.hpp"
#include "server/project/file_store.hpp"
#include "server/project/paths.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

/// What `check .` says of compiling, as `file:line`, with `?` after a notice that the rest is not compiled.
std::string compileErrors(const Files& files) {
    needsGlslang();
    std::string text;
    const Json output = Json::parse(Project(files).run("check --format json .").output);
    for (const Json& found : output["diagnostics"].elements()) {
        const bool isNotice = found["message"].string().starts_with("not compiled");
        if (isNotice || found["severity"].string() == "error")
            append(text, "{}{}:{}{}", text.empty() ? "" : " ", found["file"].string(), found["line"].dump(),
                   isNotice ? "?" : "");
    }
    return text;
}

const std::string wrong = "void main() { int i = vec2(1); }\n";

const std::string sokol = R"(@ctype mat4 my_mat4
@block lights
struct Light { float power; vec3 hue; };
float doubled() { return 2 * t; }
@end
@vs vs
layout(binding = 0) uniform Early { float t; vec3 shift; };
@include_block lights
void main() { gl_Position = vec4(shift, doubled()); }
@end
@fs fs
layout(binding = 1) uniform Late { vec2 t2; vec4 ink; };
out vec4 color;
void main() { color = ink; }
@end
@program demo vs fs
)";

const std::string script = "const é = `a ${`nested`} text`, quote = '`', pattern = /[/`]/;\n"
                           "const vertex = /* é */ `#version 300 es\n"
                           "uniform Pose { float t; vec3 at; };\n"
                           "void main() { gl_Position = vec4(at, t); }`;\n"
                           "const fragment = `#version 300 es\n"
                           "precision highp float; uniform Ink { vec2 a; vec4 b; };\n"
                           "void main() {}`; // Pose\n";

} // namespace

TEST_CASE("each section of a Godot shader is compiled in each version, with includes from the project's folder") {
    CHECK(compileErrors({{"project.godot", ""},
                         {"lib/t.glsl", "const int taps = 1;\n"},
                         {"fx/lib/t.glsl", "not this one\n"},
                         {"fx/a.glsl", "#[versions]\nfine = \"#define T int\";\nbad = \"#define T vec2\";\n"
                                       "#[vertex]\r\n#version 450\r\n#VERSION_DEFINES\n#include \"res://lib/t.glsl\"\n"
                                       "void main() { int i = T(taps); }\n#[fragment]\n#version 450\n" +
                                           wrong}}) == "fx/a.glsl:8 fx/a.glsl:11");
}

TEST_CASE("a sokol block is read where it is taken in, from whichever file has it") {
    CHECK(compileErrors({{"a.glsl", sokol}}).empty());
    CHECK(compileErrors({{"a.glsl", "@include b.glsl\n#pragma sokol @fs fs\n@include_block body\n@end\n"},
                         {"b.glsl", "@block body\n" + wrong + "@end\n"}}) == "b.glsl:2");
    CHECK(compileErrors({{"a.glsl", "@fs fs\n@include_block none\n@end\n"}}) == "a.glsl:2");
}

TEST_CASE("RetroArch's stages may start in an include, and go on after it") {
    CHECK(compileErrors({{"a.slang", "#version 450\n#pragma include_optional \"none.inc\"\nconst int k = 1;\n"
                                     "#include \"v.inc\"\nvoid main() { int i = gl_FragCoord * k; }\n"},
                         {"v.inc", "#pragma stage vertex\n" + wrong + "#pragma stage fragment\n"}}) ==
          "a.slang:5 v.inc:2");
}

TEST_CASE("stages under markers or macros are all compiled, and compared") {
    const std::string stages =
        "#type vertex\n#version 450\nlayout(binding = 0) uniform U { float b, a; };\nvoid main() {}\n"
        "#shader fragment\n#version 450\nlayout(binding = 0) uniform U { float a; };\n" +
        wrong;
    CHECK(compileErrors({{"a.glsl", stages}}) == "a.glsl:8");
    CHECK_THAT(Project(Files{{"a.glsl", stages}}).run("check .").output, ContainsSubstring("block-mismatch"));
    CHECK(compileErrors({{"a.glsl", "#version 450\n#if defined(VERTEX_SHADER)\n" + wrong + "#else\n" + wrong +
                                        "#endif\n"}}) == "a.glsl:3 a.glsl:5");
    CHECK(compileErrors(
              {{"a.glsl", "#version 450\n#ifdef VERTEX_COLORS\n#error\n#endif\n#ifdef PIXEL_ART\n#error\n#endif\n"
                          "void main() {}\n"}})
              .empty());
}

TEST_CASE("a prelude declares an engine's names, except those that the shader declares") {
    CHECK(compileErrors({{"shaders/shaders.properties", ""},
                         {"shaders/lib/a.glsl", "const float quality = MC_RENDER_QUALITY;\n"},
                         {"shaders/world0/a.csh", "#version 430\n#include \"/lib/a.glsl\"\n" + wrong}}) ==
          "shaders/world0/a.csh:3");
    CHECK(compileErrors({{"shaders.properties", ""},
                         {"dh_water.fsh", "#version 330\n#ifndef DISTANT_HORIZONS\n#error\n#endif\nvoid main() {}\n"},
                         {"clrwl_shadow.fsh", "#version 330\nvoid main() { clrwl_computeFragment(); }\n"}}) ==
          "clrwl_shadow.fsh:2?");
    CHECK(compileErrors({{"a.glsl", "uniform float iTime;\nvoid mainImage(out vec4 c, vec2 p) {\n"
                                    "c = iMouse * iTime;\nc = p; }\n"}}) == "a.glsl:4");
    CHECK(
        compileErrors({{"package.json", R"({"dependencies": {"three": "1"}})"},
                       {"raw.vert", "attribute vec4 position;\nvoid main() { gl_Position = viewMatrix * position; }\n"},
                       {"typo.frag", "void main() { gl_FragColor = colour; }\n"}}) == "typo.frag:1");
}

TEST_CASE("what an engine fills in leaves the rest not compiled, with its layouts") {
    CHECK(compileErrors({{"a.frag", "#version 300 es\n#pragma glslify: noise = require(noise)\n"
                                    "void main() {\nint i = vec2(1);\nnoise(); }\n"}}) == "a.frag:4 a.frag:5?");
    const Files ncnn{{"a.comp", "#version 450\nlayout(binding = 0) buffer B { sfpvec4 data[]; };\n"
                                "layout(push_constant) uniform P { int w; vec2 at; };\nvoid main() {}\n"}};
    CHECK(compileErrors(ncnn) == "a.comp:2?");
    CHECK_THAT(Project(ncnn).run("show --type P a.comp").output, ContainsSubstring("size 16"));
}

TEST_CASE("other languages under GLSL's names are left alone") {
    const Project project({{"a.frag", "#version 450\nvoid main() {}\n"},
                           {"b.frag", "float4 main() : SV_TARGET { return 1; }\n"},
                           {"c.slang", "import common;\nvoid main() {}\n"},
                           {"d.vsh", "import os\nfn main() { println('é') }\n"}});
    CHECK_THAT(project.run("check .").output, StartsWith("1 file: 0 errors"));
    CHECK_THAT(project.run("check b.frag").errors, ContainsSubstring("it is HLSL"));
}

TEST_CASE("a dialect is shown, can be set, and is in the schema and the manual") {
    const Project project(Files{{"a.glsl", sokol}});
    CHECK_THAT(project.run("show a.glsl").output,
               ContainsSubstring("dialect sokol, because it has `@block lights`") && ContainsSubstring("section fs"));
    project.write("glslayout.json", R"({"dialect": "none"})");
    CHECK_THAT(project.run("show a.glsl").output, !ContainsSubstring("dialect"));
    for (const EngineDialect& dialect : dialects()) {
        CHECK_THAT(readBytes(joinPath(workingDirectory(), "editors/glslayout.schema.json")).value(),
                   ContainsSubstring(format("\"{}\"", dialect.name)));
        CHECK_THAT(readBytes(joinPath(workingDirectory(), "docs/engines.md")).value(),
                   ContainsSubstring(format("| `{}` |", dialect.name)));
    }
}

TEST_CASE("shaders are found in the strings of each host language, and nothing else is") {
    const std::string shader = "\n#version 310 es\n" + wrong;
    CHECK(compileErrors({{"a.cpp", "char c = '\"'; // R\"(\nauto s = R\"x(" + shader + ")x\";\n"},
                         {"b.rs", "fn f<'a>() { shader! { src: r#\"" + shader + "\"#, ty: \"compute\" } }\n"},
                         {"c.html", "<!-- <script> -->\n<script type=\"x-shader/x-vertex\">" + shader + "</script>\n"},
                         {"d.ts", "const s = glsl`" + shader + "`, t = `vec4 and void main() are only words`;\n"},
                         {"e.rs", "format!(r\"#version 450\nvoid main() {{ {body} }}\");\n"}}) ==
          "a.cpp:4 b.rs:3 c.html:4 d.ts:3");
}

TEST_CASE("a template's expression is never read as nothing") {
    const Files files{{"a.js", "glsl`#version 300 es\n${common}\nuniform U { vec2 a; vec4 b[${n}]; float z; };\n"
                               "void main() {}`\n"}};
    CHECK(compileErrors(files) == "a.js:2?");
    const Json layouts =
        Json::parse(Project(files).run("show --format json a.js").output)["files"].elements().front()["layouts"];
    const auto members = layouts.elements().front()["members"].elements();
    CHECK(members[1]["offset"].dump() == "16");
    CHECK_FALSE(members[2]["offset"].hasValue());
}

TEST_CASE("an editor gets answers in every section and block, and none outside a host's strings") {
    Editor editor({{"a.glsl", sokol}, {"a.js", script}});
    editor.open("a.glsl");
    editor.open("a.js");
    CHECK_THAT(editor.hover("a.glsl", "vec3 ^shift"), ContainsSubstring("offset 16"));
    CHECK_THAT(editor.hover("a.glsl", "vec4 ^ink"), ContainsSubstring("offset 16"));
    CHECK_THAT(editor.hover("a.glsl", "vec3 ^hue"), ContainsSubstring("std140"));
    CHECK_THAT(editor.hover("a.js", "vec4 ^b"), ContainsSubstring("offset 16"));
    CHECK(editor.hover("a.js", "// ^Pose").empty());
    CHECK(
        editor
            .call("textDocument/completion", format("{{{}}}", editor.at("a.js", "const ^fragment")))["result"]["items"]
            .elements()
            .empty());
    CHECK(editor.call("textDocument/codeLens", format("{{{}}}", editor.document("a.js")))["result"].elements().size() ==
          2);

    needsGlslang();
    editor.replace("a.js", "void main() {}", "void main() { int i = b; }");
    CHECK(editor.faultsOnce("a.js", "glslang@7") == "glslang@7");
    editor.replace("a.js", "vec4(at, t)", "at");
    CHECK(editor.waitUntil([&] { return editor.faults("a.js").size() == std::string("glslang@4 glslang@7").size(); }));
}

TEST_CASE("padding a shared block mends every section, and never parts what OpenGL links") {
    const std::string linked = "#version 330\nlayout(std140) uniform U { float t; vec3 at; };\nvoid main() {}\n";
    const std::string stages = "#type vertex\n" + linked + "#type fragment\n" + linked;
    const std::string user = "@include_block b\nvoid main() { L l = L(1.0, vec3(0)); }\n";
    const Project project(
        {{"a.glsl", stages},
         {"b.glsl", "@block b\nstruct L { float p; vec3 h; };\n@end\n@vs one\n" + user +
                        "layout(binding = 0) uniform A { L held; };\n@end\n@vs two\n" + user + "@end\n"}});
    CHECK(project.run("check --fix .").status == 0);
    CHECK(project.read("a.glsl") == stages);
    CHECK_THAT(project.read("b.glsl"), ContainsSubstring("_pad0") && !ContainsSubstring("L(1.0, vec3(0))"));
}

TEST_CASE("--fix edits each section, and keeps all else in the file") {
    const Project project({{"a.glsl", sokol}, {"a.js", script}});
    project.run("check --fix .");
    for (const auto& [name, before] : {std::pair("a.glsl", sokol), std::pair("a.js", script)}) {
        const std::string after = project.read(name);
        INFO(after);
        CHECK(after.size() > before.size());
        CHECK(after.starts_with(before.substr(0, 30)));
        CHECK(after.ends_with(before.substr(before.size() - 30)));
    }
    CHECK_THAT(project.run("check --all .").output,
               !ContainsSubstring("implicit-padding") && ContainsSubstring("0 errors"));
}

} // namespace glslayout::test
