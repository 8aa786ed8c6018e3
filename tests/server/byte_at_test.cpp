#include "analysis/support/format.hpp"
#include "protocol/json/json.hpp"
#include "server/render/byte_at_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view mote = "struct Mote { vec3 place; float age; vec3 drift; };\n";

/// What lies at a byte of a block with these members, without the words that repeat the offset.
std::string at(std::uint64_t offset, std::string_view members, std::string_view layout = "std430") {
    const UnitPtr unit = analyseText(
        format("{}layout(buffer_reference) buffer Link;\nlayout({}) buffer B {{ {} }};", mote, layout, members));
    const RecordLayout& block = blockNamed(*unit, "B");
    const std::string text = describeByte(block, byteAt(block, offset));
    return text.substr(text.find(": ") + 2);
}

} // namespace

TEST_CASE("a byte is named by the scalar that holds it", "[at]") {
    CHECK(at(133, "uint alive; Mote motes[];") == "`motes[3].drift.y`, byte 1 of the `float` at 132");
    CHECK(at(22, "uint16_t grid[3][4];") == "`grid[2][3]`, byte 0 of the `uint16_t` at 22");
    CHECK(at(15, "bool on; Link next;") == "`next`, byte 7 of the `Link` at 8");
    CHECK(at(36, "mat3x2 m; mat2 n;") == "`n[1].y`, byte 0 of the `float` at 36");
    CHECK(at(8, "layout(row_major) mat3x2 m;") == "`m[2].x`, byte 0 of the `float` at 8");
    CHECK(at(largestByteOffset, "uint8_t all[];") ==
          "`all[9223372036854775807]`, byte 0 of the `uint8_t` at 9223372036854775807");
}

TEST_CASE("padding is named by what it follows", "[at]") {
    CHECK(at(5, "uint alive; Mote motes[];") == "padding after `alive`, 12 bytes at 4 (Mote aligns to 16)");
    CHECK_THAT(at(79, "uint alive; Mote motes[];"), StartsWith("padding after `motes[1].drift`, 4 bytes at 76 (the"));
    CHECK(at(20, "float a[2];", "std140") == "padding after `a[1]`, 12 bytes at 20 (the array stride is 16)");
    CHECK(at(28, "mat3 m;") == "padding after `m[1]`, 4 bytes at 28 (the matrix stride is 16)");
    CHECK_THAT(at(28, "layout(row_major) mat3x2 m;"), StartsWith("padding after `m[2].y`, 4 bytes at 28"));
    CHECK(at(3, "layout(offset = 16) float a;") == "unused, in the 16 bytes ahead of the first member");
}

TEST_CASE("a byte may lie past the end, or in two members", "[at]") {
    CHECK(at(12, "vec3 a;") == "past the end of `B`, which takes 12 bytes");
    CHECK_THAT(at(36, "vec3 a;", "buffer_reference, std430"), EndsWith("with stride 16 it would be `[2].a.y`"));
    CHECK_THAT(at(4, "vec4 a; layout(offset = 4) uint b;"), EndsWith("`float` at 4; `b` overlaps it"));
}

TEST_CASE("a byte is unknown only where it depends on what is unknown", "[at]") {
    const std::string_view members = "uint a; vec2 b[COUNT]; float c; layout(offset = 64) int d;";
    CHECK_THAT(at(0, members), StartsWith("`a`"));
    CHECK_THAT(at(12, members), StartsWith("`b[0].y`"));
    CHECK_THAT(at(16, members), StartsWith("unknown: ") && ContainsSubstring("COUNT"));
    CHECK_THAT(at(64, members), StartsWith("`d`"));
    CHECK_THAT(at(68, members), StartsWith("unknown: "));
    CHECK_THAT(at(4, "uint a; Missing b; uint c;"), StartsWith("unknown: ") && ContainsSubstring("Missing"));
}

TEST_CASE("show --at answers for each packing and each byte", "[at]") {
    const Project project(Files{{"a.comp", "#version 460\nstruct S { float a; float b[2]; };\n"
                                           "layout(std140, binding = 0) uniform U { S u; };\n"
                                           "layout(std430, binding = 1) buffer B { S s; };\nvoid main() {}"}});
    CHECK(project.run("show --type S --at 016 a.comp --at 0x4").output ==
          "a.comp: struct S · std140, as in U\n"
          "  byte 16 (0x10): b[0], byte 0 of the float at 16\n"
          "  byte 4: padding after a, 12 bytes at 4 (a std140 array aligns to 16)\n"
          "a.comp: struct S · std430, as in B\n"
          "  byte 16 (0x10): past the end of S, which takes 12 bytes; in an array with stride 12 it would be [1].b[0]\n"
          "  byte 4: b[0], byte 0 of the float at 4\n");
    const Json json = Json::parse(project.run("show --format json --type B --at 9 a.comp").output);
    const Json answer = json["files"].elements().at(0)["at"].elements().at(0);
    CHECK(answer["path"].string() == "s.b[1]");
    CHECK(answer["offset"].dump() == "8");
    for (const char* wrong : {"--at 4", "--type S --at=-1", "--type S --at 4k", "--type S --at 0x",
                              "--type S --at 0x8000000000000000", "--type S --at 4 --format html"})
        CHECK(project.run(format("show {} a.comp", wrong)).status == 2);
}

} // namespace glslayout::test
