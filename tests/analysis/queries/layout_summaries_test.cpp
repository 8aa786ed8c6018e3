// Inlay hints, code lenses and the outline.

#include "analysis/layout/waste.hpp"
#include "analysis/queries/code_lenses.hpp"
#include "analysis/queries/inlay_hints.hpp"
#include "analysis/queries/outline.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

#include <ranges>

namespace glslayout::test {
namespace {

using Lines = std::vector<std::string>;

/// The hints must be exactly those that the text shows between backticks.
void checkHints(const std::string& expected, const InlayHintOptions& options = {}) {
    std::string text;
    bool isHint = false;
    for (const char character : expected) {
        if (character == '`')
            isHint = !isHint;
        else if (!isHint)
            text += character;
    }
    const UnitPtr unit = analyseText(text);
    const std::vector<InlayHint> hints = inlayHints(*unit, {&unit->stream.root(), {0, UINT32_MAX}}, options);
    for (const InlayHint& hint : std::views::reverse(hints))
        text.insert(hint.offset, format("`{}`", hint.label));
    CHECK(text == expected);
}

Lines lensesOf(const std::string& text) {
    const UnitPtr unit = analyseText(text);
    Lines titles;
    for (const CodeLens& lens : codeLenses(*unit, unit->stream.root()))
        titles.push_back(lens.title);
    return titles;
}

Lines outlineOf(const std::string& text) {
    const MarkedCodebase codebase(text);
    Lines lines;
    for (const OutlineItem& item : outline(*codebase.unit(), codebase.file())) {
        lines.push_back(format("{}: {}", item.name, item.detail));
        CHECK((item.span.begin <= item.nameSpan.begin && item.nameSpan.end <= item.span.end));
        for (const OutlineItem& child : item.children) {
            lines.push_back(format("  {}: {}", child.name, child.detail));
            CHECK((item.span.begin <= child.span.begin && child.span.end <= item.span.end));
        }
    }
    return lines;
}

} // namespace

TEST_CASE("hints give offsets and strides, and call out padding") {
    checkHints(R"(layout(std140) uniform U {
        float a;`offset 0 · padding 12 after`
        vec4 b[2];`offset 16 · stride 16`
        float c[2][3];`offset 48 · stride 48, 16 · padding 12 per element`
        mat4 d;`offset 144`
        mat3 e;`offset 208 · matrix stride 16 · padding 4 per column`
        layout(row_major) mat2x4 f;`offset 256 · matrix stride 16 · padding 8 per row`
        int g`offset 320`, h`offset 324`;
    };)");
    checkHints(
        "buffer B { uint n;`offset 0 · padding 12 after` vec3 v[];`offset 16 · stride 16 · padding 4 per element` };");
}

TEST_CASE("each kind of hint can be turned off, and numbers can be hexadecimal") {
    checkHints(
        "buffer B { uint n;`padding 12 after` vec3 v[2];`stride 16 · padding 4 per element` int i[2];`stride 4` };",
        {.offsets = false});
    checkHints("buffer B { uint n;`offset 0` vec3 v[2];`offset 16 · stride 16` };", {.padding = false});
    checkHints("buffer B { vec3 v[2];`padding 4 per element` int i[2]; };", {.offsets = false, .strides = false});
    checkHints("buffer B { uint n; vec3 v[2]; };", {.offsets = false, .strides = false, .padding = false});
    checkHints("buffer B { uint n;`offset 0x0 · padding 0xC after` vec4 v;`offset 0x10` };", {.isHexadecimal = true});
}

TEST_CASE("a hint that holds for only some packings names them") {
    checkHints(R"(struct S { vec2 a;`offset 0` float b[2];`std140: offset 16 · stride 16 | )"
               R"(std430, scalar: offset 8 · stride 4` };
        layout(std140) buffer A { S s;`offset 0` } a;
        layout(std430) buffer B { S s;`offset 0` } b;
        layout(scalar) buffer C { S s;`offset 0` } c;)",
               {.padding = false});
    checkHints(R"(struct S { int a;`std430: offset 0` };
        layout(shared) uniform A { S s; };
        layout(std430) buffer B { S t;`offset 0` };)");
}

TEST_CASE("what is unknown, or in no block, gets no hint") {
    checkHints("buffer B { int a;`offset 0` MISSING b; int c; };");
    checkHints("struct S { int a; vec3 b; }; in Varyings { vec3 n; };");
}

TEST_CASE("hints go only where a member has text of its own") {
    checkHints(R"(#define FIELD(T, n) T n;
        #define HEAD uint id;
        #define N 2
        buffer B { HEAD FIELD(int, a`offset 4`) int b[N];`offset 8 · stride 4` };)");
    checkHints(R"(#define TWICE(m) buffer A { m; } a; buffer B { int first; m; } b;
        TWICE(int x))");
}

TEST_CASE("hints keep to the visible text of the file") {
    const MarkedCodebase codebase("#include \"h.glsl\"\nbuffer B { int a; ^int b; };\n//- h.glsl\n"
                                  "buffer H { int c; int d; int e; int f; int g; int h; };");
    const std::vector<InlayHint> hints = inlayHints(*codebase.unit(), {&codebase.file(), {codebase.offset(), 99}}, {});
    REQUIRE(hints.size() == 1);
    CHECK(hints[0].label == "offset 4");
}

TEST_CASE("in a header, which other shaders may pack otherwise, a hint that depends on the packing names it") {
    const MarkedCodebase codebase("#include \"h.glsl\"\nlayout(scalar) buffer B { S s; };\n//- h.glsl\n"
                                  "^struct S { float a, b, c; vec2 d; };");
    const std::vector<InlayHint> hints = inlayHints(*codebase.unit(), {&codebase.file(), {0, 99}}, {});
    REQUIRE(hints.size() == 4);
    CHECK(hints[1].label == "offset 4");
    CHECK(hints[3].label == "scalar: offset 12");
}

TEST_CASE("wasted bytes count holes, tails and strides at every depth") {
    const UnitPtr unit = analyseText(R"(struct S { double d; float f; };
        layout(std140) uniform A { float a; mat3 m[2]; S s[3]; } a;
        layout(scalar) buffer B { S s[3]; float f; } b;)");
    CHECK(wastedBytes(blockNamed(*unit, "A")) == 12U + 2 * 12 + 3 * 4);
    CHECK(wastedBytes(blockNamed(*unit, "B")) == 2U * 4);
}

TEST_CASE("a lens gives the packing, the size and the waste") {
    CHECK(lensesOf("struct M { float a; vec3 b; }; buffer B { uint n; M m[]; }; uniform U { vec4 v; };") ==
          Lines{"std430 · size 32 · wasted 16", "std430 · size 16 + 32 per element · wasted 12 + 16 per element",
                "std140 · size 16 · no padding"});
    CHECK(
        lensesOf("struct S { float f; }; struct V { vec4 v; }; uniform U { S s; V v; } u; buffer B { S s; V v; } b;") ==
        Lines{"std140: size 16 · wasted 12 | std430: size 4 · no padding", "std140, std430 · size 16 · no padding",
              "std140 · size 32 · wasted 12", "std430 · size 32 · wasted 12"});
    CHECK(lensesOf("struct S { vec3 v; }; struct T { sampler2D t; }; out V { vec3 n; }; buffer B { X x; };") ==
          Lines{"in no block · std140, std430: size 16 | scalar: size 12", "std430 · size unknown"});
    CHECK(lensesOf("#define REF(T) layout(buffer_reference) buffer T##s { T v[]; };\nREF(float)") ==
          Lines{"floats: std430 · size 4 per element · no padding"});
}

TEST_CASE("the outline lists a file's own declarations, with offsets") {
    CHECK(outlineOf(R"(#include "h.glsl"
        #define N 2
        struct S { float a; vec2 b; };
        layout(scalar) buffer B { S s[N]; int x, y; } b;
        uniform U { S t; };
        const int k = 1;
        REF(Cell)
        float f(S s, int i) { int local; return 0; }
        //- h.glsl
        #define REF(n) layout(buffer_reference) buffer n { int v; };
        struct Hidden { int h; };)") ==
          Lines{"N: ", "S: struct · scalar · std140", "  a: float · offset 0",
                "  b: vec2 · scalar: offset 4 | std140: offset 8", "B: buffer · scalar", "  s: S[2] · offset 0",
                "  x: int · offset 24", "  y: int · offset 28", "b: B", "U: uniform · std140", "  t: S · offset 0",
                "k: int", "Cell: buffer_reference · std430", "  v: int · offset 0", "f: float (S, int)"});
}

TEST_CASE("outlines, hints and lenses stop at their limit") {
    std::string text;
    for (std::size_t i = 0; i <= limits::listedEntries; ++i)
        append(text, "layout(buffer_reference) buffer B{} {{ int a; }};\n", i);
    const UnitPtr unit = analyseText(text);
    const SourceFile& file = unit->stream.root();
    CHECK(outline(*unit, file).size() == limits::listedEntries / 2);
    CHECK(inlayHints(*unit, {&file, {0, UINT32_MAX}}, {}).size() == limits::listedEntries);
    CHECK(codeLenses(*unit, file).size() == limits::listedEntries);
}

} // namespace glslayout::test
