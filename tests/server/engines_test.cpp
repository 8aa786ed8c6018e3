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
    needsGlslang();
    CHECK(compileErrors({{"project.godot", ""},
                         {"lib/t.glsl", "const int taps = 1;\n"},
                         {"fx/lib/t.glsl", "not this one\n"},
                         {"fx/a.glsl", "#[versions]\nfine = \"#define T int\";\nbad = \"#define T vec2\";\n"
                                       "#[vertex]\r\n#version 450\r\n#VERSION_DEFINES\n#include \"res://lib/t.glsl\"\n"
                                       "void main() { int i = T(taps); }\n#[fragment]\n#version 450\n" +
                                           wrong}}) == "fx/a.glsl:8 fx/a.glsl:11");
}

TEST_CASE("a sokol block is read where it is taken in, from whichever file has it") {
    needsGlslang();
    CHECK(compileErrors({{"a.glsl", sokol}}).empty());
    CHECK(compileErrors({{"a.glsl", "@include b.glsl\n#pragma sokol @fs fs\n@include_block body\n@end\n"},
                         {"b.glsl", "@block body\n" + wrong + "@end\n"}}) == "b.glsl:2");
    CHECK(compileErrors({{"a.glsl", "@fs fs\n@include_block none\n@end\n"}}) == "a.glsl:2");
}

TEST_CASE("a header that is included without quotes is read through its includer") {
    needsGlslang();
    Files files{{"a.frag", "uniform float gain;\n#include lib/a.glsl;\n#include './lib/b' // é\r\n"
                           "void main() { gl_FragColor = vec4(b()); }\n"},
                {"lib/a.glsl", "float a() { return gain; }\n"},
                {"lib/b.glsl", "float b() { return a(); }\nint bad = vec2(1);\n"}};
    CHECK(compileErrors(files) == "lib/b.glsl:2");
    files["package.json"] = R"({"dependencies": {"three": "1"}})";
    CHECK(compileErrors(files) == "lib/b.glsl:2");
}

TEST_CASE("an include without quotes is a slip where a compiler reads the includes") {
    needsGlslang();
    for (const std::string line : {"#extension GL_GOOGLE_include_directive : require", "#include \"b.glsl\""}) {
        CHECK(compileErrors({{"a.comp", "#version 450\n" + line + "\n#include b.glsl\nvoid main() {}\n"},
                             {"b.glsl", ""}}) == "a.comp:3");
    }
}

TEST_CASE("includes without quotes keep their own files and names, however alike those are") {
    const Project project(Files{{"a.comp", "#version 450\n#include a/t.glsl\n#include b/t.glsl\n"
                                           "layout(binding = 0) buffer Both { A a; B b; float last; };\n"},
                                {"a/t.glsl", "#include ./n.glsl\nstruct A { vec4 v[inA]; };\n"},
                                {"b/t.glsl", "#include ./n.glsl\nstruct B { vec4 v[inB]; };\n"},
                                {"a/n.glsl", "const int inA = 1;\n"},
                                {"b/n.glsl", "const int inB = 2;\n"},
                                {"lost.comp", "#version 450\n#include c/t.glsl\n#include d/t.glsl\n"}});
    CHECK_THAT(project.run("show --type Both --at 48 a.comp").output, ContainsSubstring("last"));
    CHECK_THAT(project.run("check lost.comp").output,
               ContainsSubstring("cannot include `c/t.glsl`") && ContainsSubstring("cannot include `d/t.glsl`"));
}

TEST_CASE("RetroArch's stages may start in an include, and go on after it") {
    needsGlslang();
    CHECK(compileErrors({{"a.slang", "#version 450\n#pragma include_optional \"none.inc\"\nconst int k = 1;\n"
                                     "#include \"v.inc\"\nvoid main() { int i = gl_FragCoord * k; }\n"},
                         {"v.inc", "#pragma stage vertex\n" + wrong + "#pragma stage fragment\n"}}) ==
          "a.slang:5 v.inc:2");
}

TEST_CASE("stages under markers or macros are all compiled, and compared") {
    needsGlslang();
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

TEST_CASE("show quotes a marker without its trailing blanks, and names a file of several stages once") {
    const Project project(Files{{"a.glsl", "#type vertex \t\n#version 450\nin vec3 a;\nvoid main() {}\n"
                                           "#type fragment\n#version 450\nvoid main() {}\n"}});
    const std::string shown = project.run("show a.glsl").output;
    CHECK_THAT(project.run("show --format json a.glsl").output, ContainsSubstring(R"("files":["a.glsl"])"));
    CHECK_THAT(shown, ContainsSubstring("it has `#type vertex`\n"));
    CHECK_THAT(shown, ContainsSubstring("pipeline of a.glsl\n"));
}

TEST_CASE("a prelude declares an engine's names, except those that the shader declares") {
    needsGlslang();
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
    CHECK(compileErrors({{"port.frag", "void mainImage(out vec4 c, vec2 p) { c = p.xyxy; }\n"
                                       "void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }\n"}})
              .empty());
    CHECK(
        compileErrors({{"package.json", R"({"dependencies": {"three": "1"}})"},
                       {"raw.vert", "attribute vec4 position;\nvoid main() { gl_Position = viewMatrix * position; }\n"},
                       {"typo.frag", "void main() { gl_FragColor = colour; }\n"}}) == "typo.frag:1");
}

TEST_CASE("what an engine fills in leaves the rest not compiled, with its layouts") {
    needsGlslang();
    CHECK(compileErrors({{"a.frag", "#version 300 es\n#pragma glslify: noise = require(noise)\n"
                                    "void main() {\nint i = vec2(1);\nnoise(); }\n"}}) == "a.frag:4 a.frag:5?");
}

TEST_CASE("stand-ins compile a generator's names, and give no layout a number") {
    needsGlslang();
    Files ncnn{{"a.comp", "#version 450\nlayout(binding = 0) buffer B { sfpvec4 data[]; };\n"
                          "layout(push_constant) uniform P { int w; vec2 at; };\n"
                          "void main() { afpvec4 v = buffer_ld4(data, w);\nbuffer_st4(data, 0, v.xy); }\n"}};
    CHECK(compileErrors(ncnn) == "a.comp:5");
    CHECK_THAT(Project(ncnn).run("show --type P a.comp").output, ContainsSubstring("size 16"));
    CHECK_THAT(Project(ncnn).run("show --type B a.comp").output, ContainsSubstring("unknown"));
    ncnn["glslayout.json"] = R"({"defines": {"sfpvec4": "vec2", "afpvec4": "vec2"}})";
    CHECK(compileErrors(ncnn).empty());
    CHECK(compileErrors({{"shaders.properties", ""},
                         {"a.glsl", "uniform mat4 projectionMatrix;\n"},
                         {"a.vsh", "#version 130\n#include \"/a.glsl\"\n"
                                   "void main() { gl_Position = projectionMatrix * vec4(vaPosition, 1); }\n"}})
              .empty());
}

TEST_CASE("a shader that only WebGL 1 compiles is not taken for three.js because the project depends on that") {
    needsGlslang();
    CHECK(compileErrors({{"package.json", R"({"devDependencies": {"three": "1"}})"},
                         {"b.vert", "// uniform sampler2D texture;\nvoid main() { gl_Position.xy = uv; }\n"},
                         {"a.frag", "precision mediump float;\nuniform sampler2D texture, other;\n"
                                    "void main() { gl_FragColor = texture2D(texture, vec2(0)); }\n"}})
              .empty());
}

TEST_CASE("a uniform may initialise a global in WebGL 1, and not in WebGL 2") {
    needsGlslang();
    const std::string code =
        "precision mediump float;\nuniform float width;\nfloat middle = width / 2.0;\nvoid main() {}\n";
    CHECK(compileErrors(
              {{"index.html", ""}, {"a.frag", "#version 100\n" + code}, {"b.frag", "#version 300 es\n" + code}}) ==
          "b.frag:4");
}

TEST_CASE("a shader pack's old version is raised, as its loader raises it") {
    needsGlslang();
    const std::string head = "#version 120\nflat varying int id;\nuniform sampler2D texture;\n";
    CHECK(compileErrors({{"shaders.properties", ""},
                         {"a.fsh", head + "void main() { gl_FragData[0] = texelFetch2D(texture, ivec2(id % 2), 0); }"},
                         {"b.fsh", head + wrong}}) == "b.fsh:4");
}

TEST_CASE("a program that a shader pack may turn off need not compile") {
    needsGlslang();
    const std::string shader = "#version 430\nvoid main() { onlyWithTheOption(); }\n";
    CHECK(compileErrors({{"shaders.properties", "program.world0/b.enabled=false\n"},
                         {"world0/a.csh", shader},
                         {"world0/b.csh", shader}}) == "world0/a.csh:2 world0/b.csh:2?");
}

TEST_CASE("a header need not compile with a switch that the shader derives from other options") {
    needsGlslang();
    const std::string rest = "#ifdef FANCY\n#include \"b.glsl\"\n#endif\nvoid main() {}\n";
    Files files{{"a.frag", "#version 450\n" + rest}, {"b.glsl", "int b = onlyWithStyleTwo;\n"}};
    CHECK(compileErrors(files) == "b.glsl:1");
    files["a.frag"] = "#version 450\n#define STYLE 1\n#if STYLE == 2\n#define FANCY\n#endif\n" + rest;
    CHECK(compileErrors(files).ends_with('?'));
}

TEST_CASE("a switch in lower case is left to the build too") {
    needsGlslang();
    const Project project(Files{{"a.comp", "#version 450\n#if lanes == 4\n#else\n#error\n#endif\nvoid main() {}\n"}});
    CHECK_THAT(project.run("check .").output, ContainsSubstring("`lanes` is not defined"));
}

TEST_CASE("RetroArch's GLSL gets its parameters as uniforms, and may continue a line") {
    needsGlslang();
    CHECK(compileErrors({{"a.glsl", "#version 130\n#pragma stage vertex\n#define TWO \\\n2\n#if defined(VERTEX)\n"
                                    "uniform mat4 MVPMatrix;\nvoid main() {}\n#elif defined(FRAGMENT)\n"
                                    "#ifndef PARAMETER_UNIFORM\n#error\n#endif\n" +
                                        wrong + "#endif\n"}}) == "a.glsl:12");
}

TEST_CASE("Shadertoy's Common tab is read ahead of the others") {
    needsGlslang();
    const Files files{
        {"Common.glsl", "float year() { return iDate.x; }\nint bad = vec2(1);\n"},
        {"Image.glsl", "#define time iTime\nvoid mainImage(out vec4 c, vec2 p) { c.x = year() * time; }\n"},
        {"Sound.glsl", "vec2 mainSound(int s, float t) { return vec2(year() * iSampleRate); }\n"}};
    CHECK(compileErrors(files) == "Common.glsl:2");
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
    project.write("glslayout.json", R"({"dialect": "sokol"})");
    CHECK_THAT(project.run("show a.glsl").output, ContainsSubstring("dialect sokol, because `glslayout.json` says so"));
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
    needsGlslang();
    const std::string shader = "\n#version 310 es\n" + wrong;
    CHECK(compileErrors({{"a.cpp", "char c = '\"'; // R\"(\nauto blueprint = R\"x(" + shader + ")x\";\n"},
                         {"b.rs", "fn f<'a>() { shader! { src: r#\"" + shader + "\"#, ty: \"compute\" } }\n"},
                         {"c.html", "<!-- <script> -->\n<script type=\"x-shader/x-vertex\">" + shader + "</script>\n"},
                         {"d.ts", "const s = glsl`" + shader + "`, t = `vec4 and void main() are only words`;\n"},
                         {"e.rs", "format!(r\"#version 450\nvoid main() {{ {body} }}\");\n"}}) ==
          "a.cpp:4 b.rs:3 c.html:4 d.ts:3");
}

TEST_CASE("a web shader may lack a name if its host has pieces to join it to") {
    needsGlslang();
    const std::string shader = "glsl`precision highp float;\nvoid main() { gl_FragColor = fog(); }`;\n";
    CHECK(compileErrors({{"a.js", shader}}) == "a.js:2");
    CHECK(compileErrors({{"a.js", shader + "glsl`vec4 fog() { return vec4(1); }`;"}}) == "a.js:2?");
    CHECK(compileErrors({{"a.js", shader + "material({defines: {fog}});"}}) == "a.js:2?");
}

TEST_CASE("three.js is known from a page's import map") {
    needsGlslang();
    CHECK(compileErrors({{"index.html", R"(<script type="importmap">{"imports": {"three": "./t.js"}}</script>)"},
                         {"a.js", "glsl`attribute float w;\nvoid main() { gl_Position = vec4(position, w); }`"}})
              .empty());
}

TEST_CASE("adjacent literals are read where they are the shader that C++ joins them into") {
    needsGlslang();
    CHECK(compileErrors(
              {{"a.cpp", "auto s = \"#version 330\\n\" // \"é\"\r\n  \"void main() {\\n\\tint i;\"\r\n"
                         "  \"i = vec2(1); }\\0\";\n"},
               {"b.c", "char* s = \"#version 330\\n\\\nvoid main() { int i = vec2(1); }\";\n"},
               {"one_line.cpp", "auto s = \"#version 330\\nvoid main() { vec4 a = no; }\";\n"},
               {"open.cpp", "auto s = \"#version 330\\n\"\n\"void main() { vec4 a = \" + rest;\n"},
               {"if.cpp", "auto s = \"#version 330\\n\"\n\"void main() { vec4 a; }\\n\"\n\"#if A\\n\" + rest;\n"},
               {"comment.cpp", "auto s = \"#version 330\\n\"\n\"void main() {} // vec4\"\n\"words\";\n"}}) ==
          "a.cpp:3 b.c:2");
}

TEST_CASE("a format string is not read, but one with a remainder is") {
    needsGlslang();
    const auto errorsWith = [](std::string_view value) {
        return compileErrors(
            {{"a.cpp", format("auto s = R\"(#version 330\nvoid main() {{ int n = {}; no; }})\";\n", value)},
             {"b.frag", "#version 330\nvoid main() {}\n"}});
    };
    for (const char* placeholder : {"%i", "(%1)", "2*%.2f", "7%%2", "1 + %g"})
        CHECK(errorsWith(placeholder).empty());
    CHECK(errorsWith("7%2") == "a.cpp:2");
    CHECK(errorsWith("(7) % 2") == "a.cpp:2");
}

TEST_CASE("no edit leaves a name behind in a string that is not read") {
    const auto [rest, isRefused] = GENERATE(table<std::string, bool>({
        {"#ifdef X\n\"float g() {\\nreturn\\tglow; }\"\n#endif\n;", true},
        {"; int at = glGetUniformLocation(program, \"glow\");", true},
        {"; void f() { log(\"the glow is on\"); }", false},
    }));
    Editor editor({{"a.cpp", "auto s = \"#version 330\\n\"\n\"uniform float glow;\\n\"\n"
                             "\"void main() { gl_Position = vec4(glow); }\\n\"\n" +
                                 rest}});
    editor.open("a.cpp");
    const Json reply =
        editor.call("textDocument/rename", format(R"({{{}, "newName": "shine"}})", editor.at("a.cpp", "float ^glow")));
    INFO(reply.dump());
    CHECK(reply["result"].hasValue() != isRefused);
    CHECK((reply.dump().find("which is not read as a shader") != std::string::npos) == isRefused);

    const std::string block =
        "\"layout(std140) uniform U { vec3 u; float t, v; vec2 at; };\\n\"\n\"void main() {}\";\n";
    const std::string copies = "auto v = \"#version 330\\n\"\n" + block + "auto f = \"#version 330\\n\" HEAD\n" + block;
    const Project project({{"b.cpp", copies}});
    CHECK_THAT(project.run("check --fix .").errors, ContainsSubstring("`U` is also in a string at b.cpp:5"));
    CHECK(project.read("b.cpp") == copies);
}

TEST_CASE("no edit breaks a literal") {
    const auto host = [](std::string_view members) {
        return format("auto s = \"#version 450\\n\"\n\"layout(std140, binding = 0) uniform U {{{}}};\\n\"\n"
                      "\"void main() {{}}\";\n",
                      members);
    };
    const std::string inLines = host("\\n\"\n\"  float t;\\n\"\n\"  vec3 at;\\n\"\n\"");
    const Project project({{"a.cpp", inLines}, {"b.cpp", host(" vec3 u; float t, v; vec2 at; ")}});
    CHECK_THAT(project.run("check --fix .").errors, ContainsSubstring("does not fit in the string literal at a.cpp:3"));
    CHECK(project.read("a.cpp") == inLines);
    CHECK(project.read("b.cpp") == host(" vec3 u; float t, v; float _pad0; vec2 at; "));
}

TEST_CASE("vulkano's options reach the file that `path` names") {
    needsGlslang();
    const std::string shader = "#version 450\nvoid main() { N x = N(gl_VertexIndex); }\n";
    CHECK(compileErrors({{"Cargo.toml", "vulkano-shaders = \"1\"\n"},
                         {"src/main.rs", R"(shader! { ty: "vertex", path: "a.glsl", define: [("N", "int")] }
                             // shader! { ty: "compute", path: "a.glsl" }
                             shader! { shaders: { b: { ty: "vertex", path: "src/b.glsl" },
                                                  c: { path: "src/c.glsl", ty: "compute" } },
                                       define: [("N", "uint")] })"},
                         {"src/a.glsl", shader},
                         {"src/b.glsl", shader},
                         {"src/c.glsl", shader}}) == "src/c.glsl:2");
}

TEST_CASE("a header is read through the string that includes it") {
    const Project project({{"a.cpp", "auto s = R\"(#version 450\n#define N 3\n#include \"l.glsl\"\n"
                                     "layout(std430, binding = 0) buffer B { L l; };\nvoid main() {})\";\n"},
                           {"l.glsl", "struct L { float f[N]; };\n"}});
    CHECK_THAT(project.run("show l.glsl").output, ContainsSubstring("std430") && ContainsSubstring("size 12"));
}

TEST_CASE("an export and the workspace's symbols take in every section") {
    const Project project({{"a.glsl", sokol},
                           {"b.glsl", "@vs a\nuniform U { vec4 a; };\n@end\n@vs b\nuniform U { vec2 a; };\n@end\n"
                                      "@vs c\nuniform V { vec2 a; };\n@end\n"}});
    CHECK_THAT(project.run("export --lang c a.glsl").output, ContainsSubstring("Early") && ContainsSubstring("Late"));
    CHECK_THAT(project.run("export --lang c b.glsl").errors, ContainsSubstring("lay out `U` differently"));

    Editor editor({{"a.glsl", sokol}, {"a.js", script}});
    for (const char* name : {"Late", "Ink"})
        CHECK_THAT(toJson(editor.call("workspace/symbol", format(R"({{"query": "{}"}})", name))),
                   ContainsSubstring(format(R"("name":"{}")", name)));
}

TEST_CASE("a build folder is found under any name, beside the build's own file") {
    needsGlslang();
    const std::string shader = "#version 450\nvoid main() { T t = vec2(1); }\n";
    CHECK(compileErrors({{"app/CMakeLists.txt", ""},
                         {"app/out/build/linux-release/build.ninja",
                          "build a.spv: CUSTOM_COMMAND\n  COMMAND = glslc -DT=int ../../../a.comp\n"},
                         {"app/a.comp", shader}}) == "app/a.comp:2");
}

TEST_CASE("a template's expression is never read as nothing") {
    needsGlslang();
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
