#include "analysis/support/format.hpp"
#include "server/render/hover.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

Page pageAt(const std::string& text) {
    const Marked marked(text);
    const UnitPtr unit = analyseText(marked.text);
    return describeHover(hoverAt(*unit, unit->stream.root(), marked.offset));
}

std::string hover(const std::string& text) {
    return pageAt(text).plainText();
}

std::string inSwarm(std::string_view statement) {
    return hover(format("struct Mote {{ vec3 place; float age; vec3 drift; }};\n"
                        "layout(std430) buffer Swarm {{ uint alive; Mote motes[]; }} swarm;\n"
                        "void main() {{ {} }}",
                        statement));
}

} // namespace

TEST_CASE("a member's use shows its facts and its place in the block") {
    CHECK(inSwarm("swarm.motes[2].^drift;") ==
          "vec3 drift\n"
          "offset 16 (0x10) · size 12 · align 16 · padding 4 after\n"
          "swarm.motes[2].drift is at offset 96 in Swarm (std430)\n"
          "The padding is there because the size of Mote rounds up to a multiple of 16.");
    CHECK_THAT(inSwarm("swarm.motes[i + 1].^age;"), ContainsSubstring("is at offset 28 + 32*(i + 1) in Swarm"));
    CHECK_THAT(inSwarm("swarm.^motes[i].age;"), ContainsSubstring("swarm.motes[i] is at offset 16 + 32*i in Swarm"));
    CHECK_THAT(inSwarm("Mote copy; copy.^age;"), ContainsSubstring("This is a copy in a variable"));
}

TEST_CASE("a block shows its table, its holes and where its packing comes from") {
    CHECK(inSwarm("^swarm;") ==
          "buffer Swarm\n"
          "std430, written on the block · size 16 + 32 per element · align 16 · padding 12 in all\n"
          "offset  size\n"
          "     0     4  uint alive\n"
          "     4    12  (padding: Mote aligns to 16)\n"
          "    16        Mote motes[]    stride 32");
    CHECK_THAT(hover("layout(scalar) buffer; buffer ^B { float a; };"),
               ContainsSubstring("scalar, from a default statement"));
    CHECK_THAT(hover("uniform ^B { vec3 a; };"),
               ContainsSubstring("std140, the default · size 12 (16 rounded up to 16)"));
}

TEST_CASE("an array or matrix says how much of each stride is data") {
    CHECK_THAT(hover("uniform B { float ^taps[6]; };"),
               ContainsSubstring("stride 16") && ContainsSubstring("4 bytes of data in 16"));
    CHECK_THAT(hover("uniform B { mat3 ^spin; };"),
               ContainsSubstring("matrix stride 16") && ContainsSubstring("3 columns has 12 bytes of data in 16"));
}

TEST_CASE("a struct's member has an answer for each packing that uses it") {
    const std::string ray = "struct Ray { float near; vec3 ^along; };\n";
    CHECK(hover(ray + "layout(std430) buffer Wide { Ray wide; }; layout(scalar) buffer Tight { Ray tight; };") ==
          "vec3 along\n"
          "std430, as in Wide: offset 16 (0x10) · size 12 · align 16 · padding 4 after\n"
          "scalar, as in Tight: offset 4 · size 12 · align 4 · padding 0");
    CHECK_THAT(hover(ray), ContainsSubstring("std140: offset 16") && ContainsSubstring("scalar: offset 4"));
    CHECK_THAT(hover("struct ^Ray { float near; vec3 along; };"), EndsWith("    16      16       4  vec3 along"));
}

TEST_CASE("a reference shows its alignment and stride, and a wrapper the struct inside") {
    const std::string text = hover("#define POINTER(T) layout(buffer_reference, scalar) buffer T##Ptr { T value; }\n"
                                   "struct Box { vec3 low; vec3 high; };\n^POINTER(Box);");
    CHECK_THAT(text, ContainsSubstring("\nbuffer_reference BoxPtr\n"));
    CHECK_THAT(text, ContainsSubstring("size 24 · align 16 (the default) · pointer stride 32"));
    CHECK_THAT(text, EndsWith("    12    12    vec3 high"));
}

TEST_CASE("a layout qualifier says what it does to its block") {
    CHECK_THAT(hover("layout(^std430) buffer B { float a; vec3 b; };"),
               EndsWith("As std140 it would take 28 bytes; as scalar it would take 16 bytes."));
    CHECK_THAT(hover("buffer B { float a; layout(^align = 32) float b; };"),
               ContainsSubstring("glslang ignores it here") && ContainsSubstring("b: offset 4"));
    CHECK_THAT(hover("layout(^scalar) buffer;"),
               EndsWith("It holds for the buffer blocks below that do not say otherwise."));
    CHECK_THAT(hover("layout(^binding = 0) buffer B { float a; };"), !ContainsSubstring("size"));
    CHECK_THAT(hover("layout(binding = 0, ^offset = 4) uniform atomic_uint counter;"), !ContainsSubstring("holds for"));
}

TEST_CASE("what cannot be computed is unknown, with its cause") {
    CHECK(hover("buffer B { uint n; A_TYPE a; float ^z; };") == "float z\n"
                                                                "offset unknown · size 4 · align 4\n"
                                                                "In B: std430, the default.\n"
                                                                "Unknown: needs A_TYPE, which is not defined.");
    CHECK_THAT(hover("layout(buffer_reference) buffer ^Later;"), EndsWith("Later is only forward-declared."));
}

TEST_CASE("there are no offsets where there are no bytes") {
    CHECK(hover("out V { vec3 ^normal; } v;") == "vec3 normal");
    CHECK(hover("struct S { int n; }; S ^f() { return S(1); }") == "S f()");
    CHECK(hover("buffer B { float a; }; // ^a").empty());
    CHECK(hover("#if 0\nbuffer B { float ^a; };\n#endif").empty());
}

TEST_CASE("a long block is cut short") {
    std::string members;
    for (int i = 0; i < 500; ++i)
        append(members, "float m{};", i);
    CHECK_THAT(hover("buffer ^B {" + members + "};"), EndsWith("float m99\nand 400 more members"));
}

TEST_CASE("text stays text in Markdown") {
    Page page;
    page.line("a_b <img> [x](y) `<kept>` ``<b>` `");
    page.code("```\n<b>");
    CHECK(page.markdown() == "a\\_b \\<img\\> \\[x\\](y) `<kept>` \\`\\`\\<b\\>` `\n```glsl\n'''\n<b>\n```");
}

TEST_CASE("a hole behind overlapping members starts where the longer one ends") {
    CHECK_THAT(hover("layout(std430) buffer ^B { vec3 a; layout(offset = 4) float b; layout(offset = 32) float c; };"),
               ContainsSubstring("    12    20  (padding: c has its own offset)"));
}

} // namespace glslayout::test
