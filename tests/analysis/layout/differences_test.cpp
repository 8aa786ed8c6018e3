#include "analysis/layout/differences.hpp"
#include "analysis/support/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

/// The unit is gone by the time the shape is used.
Shape shapeOfBlock(std::string_view qualifiers, std::string_view members, std::string_view structs = {}) {
    const UnitPtr unit = analyseText(format("{}\nlayout({}) buffer B {{ {} }};", structs, qualifiers, members));
    return shapeOf(blockNamed(*unit, "B"));
}

/// The differences in members, but for their sizes and spellings.
std::string differences(const Shape& first, const Shape& second, const Pairing& pairing = pairByName) {
    std::string text;
    for (const Difference& difference : compareShapes(first, second, pairing).differences) {
        if (difference.is(DifferenceKind::Size) || difference.is(DifferenceKind::TypeName))
            continue;
        std::string path;
        for (const auto [a, b] : difference.path)
            appendItem(path, ".", (a ? a : b)->name);
        const Contrast contrast = contrastOf(difference);
        appendItem(text, "; ", format("{} {} / {}", path, contrast.first, contrast.second));
    }
    return text;
}

std::string between(std::string_view first, std::string_view second, std::string_view structs = {}) {
    return differences(shapeOfBlock("std430", first, structs), shapeOfBlock("std430", second, structs));
}

} // namespace

TEST_CASE("two layouts differ in offsets, strides and matrix order, at any depth") {
    const auto shape = [](std::string_view qualifiers) {
        return shapeOfBlock(qualifiers, "mat4 m; S s[2];", "struct S { float a; vec2 b; };");
    };
    CHECK(differences(shape("std430"), shape("std430")).empty());
    CHECK(differences(shape("std430"), shape("scalar")) == "s.b is at offset 8 / at 4; s has stride 16 / 12");
    CHECK(differences(shape("std430, row_major"), shape("std430")) ==
          "m is row-major with matrix stride 16 / column-major with matrix stride 16");
}

TEST_CASE("two layouts differ in types and in members") {
    CHECK(between("float a;", "uint a;") == "a is `float` (4 bytes) / `uint` (4 bytes)");
    CHECK(between("float16_t a;", "bfloat16_t a;") == "a is `float16_t` (2 bytes) / `bfloat16_t` (2 bytes)");
    CHECK(between("vec3 a;", "vec4 a;") == "a is `vec3` (12 bytes) / `vec4` (16 bytes)");
    CHECK(between("float a[2];", "float a[];") == "a is `float[2]` (8 bytes) / `float[]`");
    CHECK(between("uint a, b;", "uint a, c;") == "b is declared / not; c is missing / declared");
    CHECK(differences(shapeOfBlock("std430", "uint a, b;"), shapeOfBlock("std430", "uint a, c;"), pairByPosition)
              .empty());
}

TEST_CASE("a wrapper, a reference and what is unknown make no difference") {
    CHECK(between("Id a;", "uint a;", "struct Id { uint value; };").empty());
    CHECK(between("R a;", "uint64_t a;", "layout(buffer_reference) buffer R { uint x; };").empty());
    CHECK(between("UNDEFINED a; uint b;", "vec4 a; uint b;").empty());
}

TEST_CASE("structs that double at each level are compared once each") {
    std::string structs = "struct S0 { float a; vec2 b; };";
    for (int level = 1; level <= 24; ++level)
        append(structs, "struct S{0} {{ S{1} a, b; }};", level, level - 1);
    const Shape loose = shapeOfBlock("std430", "S24 s;", structs);
    const Shape tight = shapeOfBlock("scalar", "S24 s;", structs);
    const std::size_t count = compareShapes(loose, tight).differences.size();
    CHECK(count > 24);
    CHECK(count < 100);
}

} // namespace glslayout::test
