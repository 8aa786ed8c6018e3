#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

std::string hoverOnCast(const std::string& marked) {
    Editor editor;
    editor.open("cast.comp", R"(layout(buffer_reference, std430) buffer Basic { uint kind; vec3 place; };
layout(buffer_reference, scalar) buffer Tight { uint kind; vec3 place; mat4 pose; };
layout(buffer_reference, std430) buffer Full { uint kind; vec3 place; float weights[]; };
layout(buffer_reference, std430) buffer Vague { uint kind; UNDEFINED place; };
void f(Basic basic, uint64_t raw) {
    uint64_t address = uint64_t(basic);
    Tight(address).kind = Full(basic).kind + Vague(basic).kind + Basic(raw + 4).kind;
})");
    return editor.hover("cast.comp", marked);
}

} // namespace

TEST_CASE("the hover on a cast shows both types, where they stop agreeing and what the target needs") {
    const std::string tight = hoverOnCast("^Tight(address)");
    CHECK_THAT(tight, ContainsSubstring("They stop agreeing at offset 4"));
    CHECK_THAT(tight, ContainsSubstring("needs 80 bytes, 52 more than"));
    CHECK_THAT(tight, ContainsSubstring("offset  Basic (std430)  | offset  Tight (scalar)\n"
                                        "     0  uint kind       =      0  uint kind\n"
                                        "    16  vec3 place      |      4  vec3 place\n"
                                        "                        |     16  mat4 pose"));
    const std::string full = hoverOnCast("^Full(basic)");
    CHECK_THAT(full, ContainsSubstring("They agree on all of"));
    CHECK_THAT(full, ContainsSubstring("needs 28 bytes, and 4 for each element"));
    CHECK_THAT(hoverOnCast("^Vague(basic)"), ContainsSubstring("on is unknown"));
}

TEST_CASE("the hover on a cast of a plain address shows the target, and any misalignment") {
    const std::string hover = hoverOnCast("^Basic(raw");
    CHECK_THAT(hover, ContainsSubstring("size 28"));
    CHECK_THAT(hover, ContainsSubstring("the address is 4 bytes past an aligned one"));
}

} // namespace glslayout::test
