#include "analysis/queries/completion.hpp"
#include "analysis/support/format.hpp"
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

Lines detailsAt(const std::string& marked) {
    Lines lines;
    for (const Completion& item : complete(marked).items)
        lines.push_back(format("{}: {}", item.label, item.detail));
    return lines;
}

/// With a space on both sides of each.
std::string labelsAt(const std::string& marked) {
    std::string labels = " ";
    for (const Completion& item : complete(marked).items)
        labels += item.label + ' ';
    return labels;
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
    CHECK(labelsAt("#inc^") == " include ");
    CHECK(labelsAt("#define A 1\nint b;\n#ifdef ^") == " A ");
}

TEST_CASE("layout qualifiers complete, and their values are names") {
    CHECK(labelsAt("layout(std4^") == " std140 std430 ");
    CHECK_THAT(labelsAt("layout(set = max(0, 1), ^) buffer B { int a; };"), ContainsSubstring(" scalar "));
    CHECK(labelsAt("const int qq = 1; layout(binding = qq^") == " qq ");
    CHECK(labelsAt("const int qq = 1; layout(binding = max(0, qq^") == " qq ");
}

TEST_CASE("nothing completes in a comment, a number, an include or a new name") {
    const std::string text = GENERATE("// a^", "int a; /* b */ /* ^ */", "float f = 1.^", "#include \"a^", "vec3 a^",
                                      "#version ^", "struct ^");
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
