#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

/// The offsets of block `B`, which glslang must agree with.
std::string verified(const std::string& text) {
    INFO(text);
    const UnitPtr unit = analyseText(text);
    requireAgreement(*unit);
    return offsetsOf(blockNamed(*unit, "B"));
}

std::string underEachPacking(std::string_view members) {
    std::string offsets;
    for (const char* packing : {"std140", "std430", "scalar"}) {
        append(offsets, "{}{}", offsets.empty() ? "" : " | ",
               verified(format("struct T {{ double d; float f; }};\nlayout({}, binding = 0) buffer B {{ {} }};",
                               packing, members)));
    }
    return offsets;
}

Bytes pointerStrideOf(std::string_view qualifiers, std::string_view members) {
    const UnitPtr unit = analyseText(format("layout(buffer_reference{}) buffer B {{ {} }};", qualifiers, members));
    requireAgreement(*unit);
    return blockNamed(*unit, "B").pointerStride;
}

} // namespace

TEST_CASE("std140, std430 and scalar differ where they should") {
    CHECK(underEachPacking("float a; vec3 b; float z;") == "a@0 b@16 z@28 | a@0 b@16 z@28 | a@0 b@4 z@16");
    CHECK(underEachPacking("float a[3]; float z;") == "a@0 z@48 | a@0 z@12 | a@0 z@12");
    CHECK(underEachPacking("mat2x3 m; float z;") == "m@0 z@32 | m@0 z@32 | m@0 z@24");
    CHECK(underEachPacking("layout(row_major) mat2x3 m; float z;") == "m@0 z@48 | m@0 z@24 | m@0 z@24");
    CHECK(underEachPacking("uint8_t a; bool b; bvec3 c;") == "a@0 b@4 c@16 | a@0 b@4 c@16 | a@0 b@4 c@8");
    CHECK(underEachPacking("T s[2]; float z;") == "s@0 z@32 | s@0 z@32 | s@0 z@28");
}

TEST_CASE("default statements reach later blocks, but not the packing of push constants") {
    CHECK(verified("layout(scalar) buffer; layout(binding = 0) buffer B { float a; vec3 b; };") == "a@0 b@4");
    CHECK(verified("layout(binding = 0) buffer B { float a; vec3 b; }; layout(scalar) buffer;") == "a@0 b@16");
    CHECK(verified(
              "layout(scalar, row_major) uniform; layout(push_constant) uniform B { mat2x3 m; float a; vec3 b; };") ==
          "m@0 a@24 b@32");
}

TEST_CASE("align counts only where the block names its packing") {
    CHECK(verified("layout(std430, binding = 0) buffer B { float a; layout(align = 32) float b; };") == "a@0 b@32");
    CHECK(verified("layout(binding = 0) buffer B { float a; layout(align = 32) float b; };") == "a@0 b@4");
    // A driver that compiles the text follows the specification.
    const UnitPtr unit = analyseText("layout(std430) buffer; buffer B { float a; layout(align = 32) float b; };",
                                     {.env = TargetEnv::OpenGl});
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 b@32");
}

TEST_CASE("a misplaced unsized array is laid out as glslang does it") {
    const std::string rest = "binding = 0) buffer B { float a[]; float z; }; void main() { a[5] = 0.0; }";
    CHECK(verified("layout(" + rest) == "a@0 z@24");
    CHECK(verified("layout(std430, " + rest) == "a@0 z@4");
    CHECK(verified("layout(scalar, " + rest) == "a@0 z@0");
    CHECK(verified("struct T { double d; float f; };\n"
                   "layout(scalar, binding = 0) buffer B { T a[]; vec2 b; float z; };") == "a@0 b@0 z@4");
    CHECK(verified("struct T { uint16_t s; uint8_t t; };\n"
                   "layout(scalar, binding = 0) buffer B { T a[]; uint8_t b; float z; };") == "a@0 b@3 z@0");
}

TEST_CASE("a specialization constant counts with its default, and an expression over one as 1") {
    const std::string constant = "layout(constant_id = 0) const int N = 3; layout(binding = 0) buffer B ";
    CHECK(verified(constant + "{ float a[N]; float z; };") == "a@0 z@12");
    CHECK(verified(constant + "{ float a[N * 2]; float z; };") == "a@0 z@4");
}

TEST_CASE("a pointer steps by the end of the last member, rounded up to the reference's alignment") {
    CHECK(pointerStrideOf("", "float x;") == 16U);
    CHECK(pointerStrideOf(", scalar, buffer_reference_align = 4", "vec3 x;") == 12U);
    CHECK(pointerStrideOf(", std430, buffer_reference_align = 4",
                          "layout(offset = 32) float y; layout(offset = 0) float x;") == 4U);
    CHECK(pointerStrideOf(", std430, buffer_reference_align = 4", "layout(row_major) mat2x3 m;") == 32U);
    CHECK(pointerStrideOf(", buffer_reference_align = 4", "layout(offset = 32) float a; float b;") == 8U);
    CHECK(pointerStrideOf("", "float x[];") == std::nullopt);
}

TEST_CASE("size and padding go by offset, not by the order of declaration") {
    const UnitPtr unit = analyseText(
        "layout(std140, binding = 0) uniform B { layout(offset = 24) float high; layout(offset = 8) float low; };");
    CHECK(blockNamed(*unit, "B").size == 28U);
    CHECK(memberAt(*unit, "B.low").paddingAfter == 12U);
    CHECK(memberAt(*unit, "B.high").paddingAfter == 0U);
}

TEST_CASE("what the driver or the device decides has no numbers") {
    const UnitPtr plain = analyseText("#version 430\nstruct S { float x; };\nuniform B { S s; vec2 b[2]; };");
    CHECK(offsetsOf(blockNamed(*plain, "B")) == "s@? b@?");
    CHECK(memberAt(*plain, "B.s.x").offset == std::nullopt);
    CHECK(memberAt(*plain, "B.b").arrayStrides() == std::vector<Bytes>{std::nullopt});
    const UnitPtr heap = analyseText("resourceheap B { float a; vec3 b; texture2D t; float z; } heap;");
    CHECK(offsetsOf(blockNamed(*heap, "B")) == "a@0 b@4 t@? z@?");
}

TEST_CASE("in a heap, a struct has tail padding only beside a descriptor") {
    const std::string head = "struct T { double d; float f; }; struct Material { sampler s; };\n"
                             "layout(buffer_type) buffer Data { uint x; };\n"
                             "resourceheap B { T t; float a; T ts[2]; float b; ";
    const std::string descriptor = GENERATE("texture2D z;", "Material z[2];", "Data z;");
    CHECK(offsetsOf(blockNamed(*analyseText(head + descriptor + " } heap;"), "B")) == "t@0 a@16 ts@24 b@52 z@?");
    CHECK(offsetsOf(blockNamed(*analyseText(head + "} heap;"), "B")) == "t@0 a@12 ts@16 b@44");
}

TEST_CASE("length64 of a sized array is a constant") {
    const UnitPtr unit = analyseText("int k[3]; buffer B { float a[int(k.length64())]; float z; };");
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 z@12");
}

TEST_CASE("a bindless sampler is a 64-bit handle") {
    const UnitPtr unit = analyseText("#version 460\n#extension GL_ARB_bindless_texture : require\n"
                                     "layout(std430) buffer B { float a; sampler2D s; float z; };");
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 s@8 z@16");
}

TEST_CASE("nothing past 2 GiB is given an offset") {
    const UnitPtr unit = analyseText("layout(std430) buffer B { vec4 a[268435457]; float z; };");
    CHECK(memberAt(*unit, "B.a").overflows);
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 z@?");

    std::string doubling = "struct S0 { vec4 v; };\n";
    for (int i = 1; i <= 70; ++i)
        append(doubling, "struct S{0} {{ S{1} a, b[2147483647]; }};\n", i, i - 1);
    CHECK(offsetsOf(blockNamed(*analyseText(doubling + "buffer B { S70 s; float z; };"), "B")) == "s@0 z@?");
}

} // namespace glslayout::test
