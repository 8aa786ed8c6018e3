#include "analysis/queries/completion.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

using Lines = std::vector<std::string>;

Completions complete(const std::string& marked) {
    const MarkedCodebase codebase(marked);
    return completionsAt(*codebase.unit(), codebase.file(), codebase.offset());
}

/// With a space on both sides of each.
std::string labelsOf(const Completions& completions) {
    std::string labels = " ";
    for (const Completion& item : completions.items)
        labels += item.label + ' ';
    return labels;
}

Lines detailsAt(const std::string& marked) {
    Lines lines;
    for (const Completion& item : complete(marked).items)
        lines.push_back(format("{}: {}", item.label, item.detail));
    return lines;
}

std::string labelsAt(const std::string& marked) {
    return labelsOf(complete(marked));
}

std::string labelsAt(const std::string& text, const std::string& file, TargetEnv env = TargetEnv::Vulkan13) {
    const Marked marked(text);
    const UnitPtr unit = analyseText(marked.text, {.env = env}, {}, file);
    return labelsOf(completionsAt(*unit, unit->stream.root(), marked.offset));
}

} // namespace

TEST_CASE("members complete with their offsets, however the line is left") {
    const std::string declarations = "struct S { float a; vec2 b; }; layout(scalar) buffer B { S s[]; } data;\n"
                                     "uniform U { S other; };\nvoid main() {\n    ";
    const std::string line = GENERATE("data.s[0].^\n}", "data.s[0].^", "float x = max(1.0, data.s[i].^\n    int y;\n}",
                                      "if (data.s[0].^) {}\n}", "data.s[0].^\n    other.a = 1;\n}", "data.s[0].^b;\n}",
                                      "for (int i = 0; i < (data.s[0]). ^\n}", "data.s[int(data.s[1].^\n}");
    INFO(line);
    CHECK(detailsAt(declarations + line) == Lines{"a: float · offset 0", "b: vec2 · offset 4"});
}

TEST_CASE("a struct outside a block shows the offsets of each packing that uses it") {
    CHECK(detailsAt("struct S { float a; vec2 b; }; layout(scalar) buffer B { S s; }; uniform U { S t; };"
                    "void f(S p) { p.b^ }") == Lines{"b: vec2 · scalar: offset 4 | std140: offset 8"});
    CHECK(detailsAt("struct S { float a; }; void f(S p) { p.^ }") == Lines{"a: float"});
}

TEST_CASE("members complete through references, casts and macro arguments") {
    const std::string reference = "#define ID(x) x\nlayout(buffer_reference) buffer R { int n; R next; };\n";
    const std::string line = GENERATE("r.next.^", "R(0ul).^", "ID(r.^)", "ID(r).^");
    CHECK(detailsAt(reference + "void f(R r) { " + line + " }") == Lines{"n: int · offset 0", "next: R · offset 8"});
}

TEST_CASE("vectors complete with swizzles, and arrays with their length") {
    CHECK(labelsAt("void f(vec2 v) { v.^ }") == " x y xy r g rg s t st length() ");
    CHECK(detailsAt("void f(ivec2 v) { v.yx^ }") == Lines{"yx: ivec2", "yxx: ivec3", "yxy: ivec3"});
    CHECK(labelsAt("void f(int a[2]) { a.^ }") == " length() ");
    CHECK(labelsAt("void f() { unknown.^ }") == " ");
}

TEST_CASE("names complete from the innermost scope outwards") {
    CHECK(labelsAt(R"(#define qqMacro 1
        struct qqType { int qqField; };
        buffer qqBlock { int qqMember; };
        void qqFunction(int qqForeign) {}
        void f(int qqParameter) { { int qqGone; } int qqLocal; qq^
            int qqLater; }
        int qqLast;
        #define qqLateMacro)") == " qqLocal qqParameter qqFunction qqMember qqType qqMacro ");
    CHECK(detailsAt("int qq; void f() { float qq; qq^ }") == Lines{"qq: float"});
    CHECK_THAT(labelsAt("void f() {\n    int local;\n    ^"), StartsWith(" local f if "));
    CHECK_THAT(labelsAt("void f() { int local; }\n^"), StartsWith(" f layout "));
    CHECK(labelsAt("int qqBefore;\n#include \"h.glsl\"\nint qqAfter;\n//- h.glsl\nint qqOwn; int a = qq^") ==
          " qqOwn qqBefore ");
}

TEST_CASE("GLSL's own words complete") {
    CHECK_THAT(labelsAt("buffer B { f16v^ };"), StartsWith(" f16vec2 f16vec3 f16vec4 "));
    CHECK(labelsAt("void f() { smoothst^ }") == " smoothstep ");
    CHECK_THAT(labelsAt("void f() { tlodo^ }"), StartsWith(" textureLodOffset "));
    CHECK(labelsAt("#inc^") == " include ");
    CHECK_THAT(labelsAt("#define A 1\nint b;\n#if defined(B) && ^"), StartsWith(" A B defined "));
    CHECK(labelsAt("#extension GL_EXT_scalar^") == " GL_EXT_scalar_block_layout ");
    CHECK(labelsAt("#extension GL_EXT_ray_query : ^") == " require enable warn disable ");
    CHECK(labelsAt("#version 460 co^") == " core compatibility ");
    CHECK(labelsAt("void f() { [[unr^") == " unroll dont_unroll ");
    CHECK(labelsAt("const float x = inversesq^") == " inversesqrt ");
    CHECK(labelsAt("inversesq^") == " ");
    CHECK(labelsAt("void f(vec2 v) { normalize(v).x^ }") == " x xx xy ");
    CHECK(labelsAt("void f() { gl_DepthRange.f^ }", "a.frag", TargetEnv::OpenGl) == " far diff ");
    CHECK_THAT(labelsAt("void f() { gl_in[0].^ }", "a.geom"), StartsWith(" gl_Position gl_PointSize "));
}

TEST_CASE("built-ins complete by stage, version and API") {
    const auto offers = [](const std::string& version, const std::string& name, const std::string& file,
                           TargetEnv env = TargetEnv::Vulkan13) {
        const std::string labels = labelsAt(format("#version {}\nvoid f() {{ {}^ }}", version, name), file, env);
        return labels.find(' ' + name + ' ') != std::string::npos;
    };
    CHECK(offers("460", "gl_FragCoord", "a.frag"));
    CHECK(!offers("460", "gl_FragCoord", "a.vert"));
    CHECK(!offers("460", "discard", "a.vert"));
    CHECK(offers("310 es", "gl_Position", "a.vert"));
    CHECK(!offers("460", "gl_VertexID", "a.vert"));
    CHECK(offers("460", "gl_VertexID", "a.vert", TargetEnv::OpenGl));
    CHECK(offers("100", "gl_FragColor", "a.frag", TargetEnv::WebGl));
    CHECK(!offers("300 es", "gl_FragColor", "a.frag", TargetEnv::WebGl));
    CHECK(!offers("100", "texelFetch", "a.frag", TargetEnv::WebGl));
    // Nothing says which stage a header is for.
    CHECK(offers("460", "gl_WorkGroupID", "a.glsl"));
    CHECK(offers("460", "gl_FragCoord", "a.glsl"));
}

TEST_CASE("a completion names the extension that it needs") {
    const auto needed = [](const std::string& marked) {
        return std::string(complete("#version 460\n" + marked).items.at(0).extension);
    };
    CHECK(needed("void f() { subgroupAdd^ }") == "GL_KHR_shader_subgroup_arithmetic");
    CHECK(needed("void f() { packUint2x32^ }") == "GL_EXT_shader_explicit_arithmetic_types_int64");
    CHECK(needed("f16vec2^") == "GL_EXT_shader_explicit_arithmetic_types_float16");
    CHECK(needed("layout(scalar^") == "GL_EXT_scalar_block_layout");
    CHECK(needed("#extension GL_EXT_shader_explicit_arithmetic_types : enable\nf16vec2^") == "");
    CHECK(needed("#extension GL_EXT_buffer_reference2 : enable\nlayout(buffer_reference^") == "");
}

TEST_CASE("an extension's line goes where it holds for all of the code") {
    const auto withLine = [](const std::string& head) {
        const MarkedCodebase codebase(head + "u64vec2^");
        const auto place = completionsAt(*codebase.unit(), codebase.file(), codebase.offset()).extensionPlace;
        return place ? std::string(head).insert(place->offset, place->lineFor("X")) : "nowhere";
    };
    CHECK(withLine("#version 460 // new\r\n") == "#version 460 // new\r\n#extension X : require\r\n");
    CHECK(withLine("#version 460 /*\n*/\n") == "#version 460\n#extension X : require /*\n*/\n");
    CHECK(withLine("#version 460\n#extension A : warn\n#if 1\n#extension B : warn\n#endif\n") ==
          "#version 460\n#extension A : warn\n#extension X : require\n#if 1\n#extension B : warn\n#endif\n");
    CHECK(withLine("#version 460\nint a;\n#extension A : warn\n") ==
          "#version 460\n#extension X : require\nint a;\n#extension A : warn\n");
    const MarkedCodebase header("#version 460\n#include \"shared.h\"\n//- shared.h\nu64vec2^");
    CHECK(!completionsAt(*header.unit(), header.file(), header.offset()).extensionPlace);
}

TEST_CASE("nothing is offered where Enter is to end the line, and the editor is made to ask on the way there") {
    const std::string head =
        "struct CullData { int n; };\n#define Cull_SET 0\n#define FOG 1\n#define FOG_FAR 2\nint elsewhere, done;\n";
    const std::string line =
        GENERATE("layout(push_constant) uniform Cull", "layout(std430) buffer readonly Cull", "out Cull", "uniform UBO",
                 "void f() { if (true) {} else", "void f() {\n    do", "#if 1\n#else", "#if 1\n#endif", "#ifdef FOG",
                 "#extension GL_EXT_ray_query : enable", "#pragma once");
    INFO(line);
    CHECK(labelsAt(head + line + "^\n") == " ");
    for (std::size_t end = line.size(); isWordCharacter(line[end - 1]); --end)
        CHECK(complete(head + line.substr(0, end) + "^\n").isIncomplete);
}

TEST_CASE("a type still completes after a storage qualifier") {
    const std::string head = "struct CullData { int n; };\n";
    CHECK_THAT(labelsAt(head + "uniform sampler2DS^"), StartsWith(" sampler2DShadow "));
    CHECK_THAT(labelsAt(head + "uniform ^"), StartsWith(" CullData "));
    CHECK_THAT(labelsAt(head + "uniform Cull^ data;"), StartsWith(" CullData "));
    CHECK_THAT(labelsAt(head + "shared Cull^"), StartsWith(" CullData "));
    CHECK_THAT(labelsAt(head + "void f(in Cull^"), StartsWith(" CullData "));
}

TEST_CASE("layout qualifiers complete, and their values are names") {
    CHECK(labelsAt("layout(std4^") == " std430 std140 ");
    CHECK_THAT(labelsAt("layout(set = max(0, 1), ^) buffer B { int a; };"), ContainsSubstring(" scalar "));
    CHECK(labelsAt("const int qq = 1; layout(binding = qq^") == " qq ");
    CHECK(labelsAt("const int qq = 1; layout(binding = max(0, qq^") == " qq ");
}

TEST_CASE("built-ins complete in a global's initializer, and not among a struct's members") {
    CHECK_THAT(labelsAt("const vec2 q[2] = {{1.0, 2.0}, {radi^}};"), ContainsSubstring(" radians "));
    CHECK_THAT(labelsAt("const float k = 1.0;\nstruct S { radi^ };"), !ContainsSubstring(" radians "));
}

TEST_CASE("nothing completes in a comment, a number, an include or a new name") {
    const std::string text =
        GENERATE("// a^", "// a \\\nb^\nint i;", "int a; /* b */ /* ^ */", "float f = 1.^", "#include \"a^", "vec3 a^",
                 "#version ^", "struct ^", "#define real float\nreal a^", "uniform B { int n; } b^",
                 "void f() { const float a = max(1, 2), b^");
    INFO(text);
    CHECK(labelsAt(text) == " ");
}

TEST_CASE("a long list is cut short and says so") {
    std::string text = "int needle;";
    for (int i = 0; i < 400; ++i)
        append(text, "int an{};", i);
    const Completions completions = complete(text + "int x = n^");
    CHECK(completions.isIncomplete);
    CHECK(completions.items.size() < 400);
    CHECK(std::ranges::count(completions.items, "needle", &Completion::label) == 1);
}

} // namespace glslayout::test
