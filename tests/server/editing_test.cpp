#include "analysis/support/format.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

/// In a fragment shader that starts with `#version 460`.
std::string hover(std::string_view marked, std::string_view capabilities = "{}") {
    std::string text = format("#version 460\n{}", marked);
    text.erase(text.find('^'), 1);
    Editor editor({{"a.frag", text}, {"noise.glsl", "// From a header.\r\nfloat noise(float x) { return x; }\r\n"}},
                  capabilities);
    editor.open("a.frag");
    return editor.hover("a.frag", std::string(marked));
}

std::string inMain(std::string_view declarations, std::string_view statement) {
    return hover(format("{}\nvoid main() {{ {} }}", declarations, statement));
}

Json ask(Editor& editor, std::string_view method, const std::string& marked, std::string_view more = "") {
    return editor.call(format("textDocument/{}", method),
                       format("{{{}{}}}", editor.at("a.comp", marked), more))["result"];
}

std::string labelsOf(const Json& list) {
    std::string labels;
    for (const Json& item : list["items"].elements())
        append(labels, "{} ", item["label"].string());
    return labels;
}

} // namespace

TEST_CASE("a function shows the overload that is called, with its comment") {
    constexpr std::string_view functions =
        "// Not this.\n\n/** Halves.\n * ----\n * Exactly. */\nfloat half_(float x);\n"
        "vec2 half_(const vec2 p) { return p; } // Of a point.\nfloat half_(float x) { return x; }";
    CHECK(inMain(functions, "^half_(1.0);") == "float half_(float x)\nIt has 1 more overload.\nHalves.\nExactly.");
    CHECK_THAT(inMain(functions, "^half_(vec2(0));"),
               StartsWith("vec2 half_(const vec2 p)") && EndsWith("\nOf a point."));
    CHECK(inMain(functions, "^half_(missing);") == "float half_(float x)\nvec2 half_(const vec2 p)");
    CHECK(inMain("#include \"noise.glsl\"", "^noise(1.0);") == "float noise(float x)\nFrom a header.");
    CHECK_THAT(inMain("float max(vec3 v) { return v.x; }", "^max(1.0, 2.0);"),
               StartsWith("float max(float x, float y)"));
}

TEST_CASE("a comment belongs to one declaration") {
    const std::string text =
        "float a; // Of a,\n         // and more.\nfloat b;\n// glslayout: host none\nfloat c, d; // Both.\n";
    CHECK(inMain(text, "^a;") == "float a\nOf a,");
    CHECK(inMain(text, "^b;") == "float b");
    CHECK(inMain(text, "^c;") == "float c\nBoth.");
    CHECK_THAT(hover("buffer B {\n  float ^gain; // In dB.\n};"),
               StartsWith("float gain\noffset 0") && EndsWith("\nIn dB."));
    CHECK(hover("void f(int ^a, // First.\n       int b) {}") == "int a\nFirst.");
}

TEST_CASE("variables show their declarations, constants their values and resources their bindings") {
    CHECK(inMain("", "vec3 ^tint[2];") == "vec3 tint[2]");
    CHECK_THAT(inMain("struct S { int n; };", "S ^local;"), StartsWith("S local\nstruct S\n"));
    CHECK(hover("const uint N = 4;\nconst vec2 ^STEP = vec2(1.0 / N, 2);") == "const vec2 STEP = vec2(0.25, 2.0)");
    CHECK_THAT(hover("const mat3 ^M = mat3(1.0);"), StartsWith("const mat3 M = mat3(1.0)"));
    CHECK(inMain("#define SET(v) { const int ^k = v; }", "SET(1) SET(2)") == "const int k");
    CHECK(hover("const uint ^ALL = ~0u;") == "const uint ALL = 4294967295");
    CHECK(hover("const int ^N = COUNT;") ==
          "const int N = COUNT\nIts value is unknown: needs COUNT, which is not defined.");
    CHECK_THAT(hover("layout(constant_id = 0) const int A = 2;\nconst int ^B = A * 2;"),
               StartsWith("const int B = 4\nThat is its default."));
    CHECK_THAT(hover("#define SLOT 2\nlayout(set = 1, binding = SLOT + 1) uniform sampler2D ^sheet;"),
               EndsWith("\ncombined image sampler · set 1 · binding 3"));
    CHECK_THAT(hover("layout(binding = SLOT) buffer B { int n; } ^data;"),
               EndsWith("\nstorage buffer · set 0 · binding unknown"));
    CHECK(hover("in Vertex { flat int id; } ^v;") == "in Vertex {\n    flat int id;\n} v");
}

TEST_CASE("a macro shows its definition, and what it becomes here") {
    constexpr std::string_view macros =
        "#define LANES 64\n#define TIMES(n) (LANES * n) // Scaled.\n#define SUM 1 + 2\n#define NONE";
    CHECK(inMain(macros, "^LANES;") == "#define LANES 64");
    CHECK(inMain(macros, "^TIMES(2);") ==
          "#define TIMES(n) (LANES * n)\nScaled.\nHere it expands to:\n(64 * 2)\nIts value is 128.");
    CHECK(inMain(macros, "^SUM * 3;") == "#define SUM 1 + 2");
    CHECK(inMain(macros, "^NONE;") == "#define NONE");
    CHECK(inMain(macros, "\n#undef LANES\n#define LANES 32\n^LANES;") == "#define LANES 32");
    CHECK(hover("#define F(a) ^a") == "a\nA parameter of the macro F.");
    CHECK(hover("#ifndef ^GUARD\n#define GUARD\n#endif") == "GUARD\nNo macro of this name is defined here.");
    CHECK_THAT(hover("#if ^__VERSION__ > 1\n#endif"), EndsWith("Here it is 460."));
    CHECK_THAT(inMain("buffer B { int a, b; } d;\n#define LAST d.b", "^LAST;"),
               StartsWith("#define LAST d.b\nint b\noffset 4"));
    CHECK(inMain("buffer B { int a, b; } d;\n#define BOTH d.a + d.b", "^BOTH;") == "#define BOTH d.a + d.b");
}

TEST_CASE("built-ins show this call's types, and what they need") {
    CHECK_THAT(inMain("", "^mix(vec3(0), vec3(1), 0.5);"), StartsWith("vec3 mix(vec3 x, vec3 y, float a)\nBlends"));
    CHECK_THAT(inMain("", "^sqrt(missing);"),
               StartsWith("genType sqrt(genType x)\ngenDType sqrt(genDType x)\nThe square root."));
    CHECK_THAT(inMain("", "^subgroupElect();"), EndsWith("Needs GL_KHR_shader_subgroup_basic, which is not enabled."));
    CHECK_THAT(inMain("#extension GL_KHR_shader_subgroup_vote : enable", "^subgroupElect();"),
               EndsWith("From GL_KHR_shader_subgroup_basic."));
    CHECK_THAT(inMain("", "^gl_FragDepth;"), StartsWith("out float gl_FragDepth\n"));
    CHECK_THAT(inMain("", "^gl_WorkGroupID;"), ContainsSubstring("does not have it in this shader: stage frag"));
    CHECK(inMain("", "normalize(vec3(1)).^zx;") == "vec2 zx\nComponents 2, 0 of the vec3.");
    CHECK_THAT(inMain("", "gl_in[0].^gl_Position;"), StartsWith("vec4 gl_Position\n"));
}

TEST_CASE("keywords, types, qualifiers and directives are described") {
    CHECK(hover("^mat4x3 m;") == "mat4x3\nA matrix of 4 columns, each a vec3.");
    CHECK(hover("uniform ^uimage2DMS i;") ==
          "uimage2DMS\nA multisampled 2D image of unsigned integers, which is read and written by texel.");
    CHECK_THAT(hover("^shared float x;"), StartsWith("shared\nOne copy"));
    CHECK_THAT(hover("layout(^rgba8) uniform image2D i;"), StartsWith("layout(rgba8)\n"));
    CHECK_THAT(hover("#extension ^GL_EXT_ray_query : require"), EndsWith("Traces rays from within any stage."));
    CHECK_THAT(hover("#extension ^GL_NV_shader_sm_builtins : require"), ContainsSubstring("Adds gl_SMCountNV"));
    CHECK_THAT(hover("#if 1\n#^else\n#endif"), StartsWith("#else\n"));
    CHECK_THAT(hover("#include \"no^ise.glsl\""), EndsWith("/noise.glsl"));
}

TEST_CASE("inactive text is described only where a local name cannot be meant") {
    constexpr std::string_view globals = "float gain; float f() { return gain; }";
    CHECK(inMain(globals, "\n#if 0\n^f();\n#endif\n") == "float f()");
    CHECK_THAT(inMain(globals, "\n#if 0\n^length(v);\n#endif\n"), StartsWith("float length(genType v)"));
    CHECK(inMain(globals, "\n#if 0\nint gain; ^gain++;\n#endif\n") == "");
    CHECK(inMain(globals, "^missing;") == "");
    CHECK(hover("#define TAPS 4\n#ifdef HIGH\nfloat w[^TAPS];\n#endif") == "#define TAPS 4");
    CHECK(hover("#ifdef HIGH\n#define TAPS 16\nfloat w[^TAPS];\n#else\n#define TAPS 4\n#endif") == "");
}

TEST_CASE("comments and macros stay text in Markdown") {
    constexpr std::string_view markdown = R"({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})";
    CHECK(hover("// - a ``` ![x](y)\n#define ^M \"```\" <b>", markdown) ==
          "```glsl\n#define M \"'''\" <b>\n```\n```text\n- a ''' ![x](y)\n```");
}

TEST_CASE("includes complete from the folders that they are looked for in") {
    Editor editor({{"a.comp", "#version 460\n#include \"\n#include <lib/no\nint a = 1 <"},
                   {"near.h", ""},
                   {"notes.txt", ""},
                   {"far/lib/noise-3d.glsl", ""},
                   {"glslayout.json", R"({"includeDirectories": ["far"]})"}});
    editor.open("a.comp");
    CHECK(labelsOf(ask(editor, "completion", "include \"^")) == "far/ near.h lib/ ");
    CHECK(
        ask(editor, "completion", "lib/no^")["items"].elements().at(0)["textEdit"].dump() ==
        Json::parse(
            R"({"newText": "noise-3d.glsl", "range": {"start": {"line": 2, "character": 14}, "end": {"line": 2, "character": 16}}})")
            .dump());
    CHECK(labelsOf(ask(editor, "completion", "1 <^", R"(, "context": {"triggerKind": 2, "triggerCharacter": "<"})")) ==
          "");
}

TEST_CASE("completion adds an extension's line, and signature help names the parameters") {
    Editor editor(Files{{"a.comp", "#version 460\nvoid main() { subgroupElec; step(1.0, \n}"}});
    editor.open("a.comp");
    const Json edit =
        ask(editor, "completion", "subgroupElec^")["items"].elements().at(0)["additionalTextEdits"].elements().at(0);
    CHECK(edit["newText"].string() == "#extension GL_KHR_shader_subgroup_basic : require\n");
    CHECK(edit["range"]["start"]["line"].as<int>() == 1);
    const Json help = ask(editor, "signatureHelp", "step(1.0, ^");
    const Json active = help["signatures"].elements().at(help["activeSignature"].as<std::size_t>());
    CHECK(active["parameters"].elements().at(help["activeParameter"].as<std::size_t>())["label"].string() ==
          "genType x");
}

} // namespace glslayout::test
