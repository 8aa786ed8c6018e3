#include "analysis/queries/cursor.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

std::string offsetsIn(const std::string& text, std::string_view block = "B") {
    return offsetsOf(blockNamed(*analyseText(text), block));
}

std::string withMembers(std::string_view middle) {
    return offsetsIn(format("layout(std430) buffer B {{\n    float a;\n    {}\n    float z;\n}};", middle));
}

} // namespace

TEST_CASE("a member that lacks only its semicolon is complete") {
    CHECK(withMembers("vec4 b") == "a@0 b@16 z@32");
    CHECK(offsetsIn("layout(std430) buffer B { float a; vec2 b }") == "a@0 b@8");
}

TEST_CASE("members after a broken one are unknown, and those before it stay") {
    CHECK(withMembers("ve c;") == "a@0 c@? z@?");
    CHECK(withMembers("vec4") == "a@0 @? z@?");
    CHECK(withMembers("vec4 b,") == "a@0 b@16 @? z@?");
    CHECK(withMembers("vec4 b[") == "a@0 b@16 z@?");
    CHECK(withMembers("vec4 b[2 +];") == "a@0 b@16 z@?");
    CHECK(withMembers("layout(offse = 32) float b;") == "a@0 b@? z@?");
    CHECK(withMembers("layout(offset = ) float b;") == "a@0 b@? z@?");
}

TEST_CASE("an explicit offset is known even after a broken member") {
    CHECK(withMembers("ve c; layout(offset = 64) float d;") == "a@0 c@? d@64 z@68");
}

TEST_CASE("qualifiers that cannot be read leave the block unknown rather than in its default packing") {
    const std::string qualifiers =
        GENERATE("layout(scala)", "layout(std430", "layout(PACKING, binding = 0)", "SCALAR", "BINDING(3)",
                 "BINDING(3)\n", "layout scalar)\n", "layout(scala) buffer;\n");
    CHECK(offsetsIn(qualifiers + " buffer B { float a; vec3 b; };") == "a@? b@?");
}

TEST_CASE("parsing picks up at the next declaration") {
    const std::string broken =
        GENERATE("struct Open {\n    float x;\n", "void f() {\n    if (true) {\n}\n", "void f() {\n    g(1, \n",
                 "void f(int\n", "void f() {\n}\n}\n", "const int M = (1 +\n", "const int M[] = {1, 2\n", "struct\n",
                 "float\n", "vec4 v = vec4(\n", "layout(std140) uniform U {\n    float x;\n", "struct T { float x; }\n",
                 "@ $ \"\n", "layout(std140) uniform U\n");
    INFO(broken);
    CHECK(
        offsetsIn(broken +
                  "const int N = 2;\nstruct S { float x[N]; };\nlayout(std430) buffer B { S s; vec4 v; float z; };") ==
        "s@0 v@16 z@32");
}

TEST_CASE("a struct with no closing brace has no size") {
    const UnitPtr unit = analyseText("struct S {\n    float x;\nlayout(std430) buffer B { S s; float z; };");
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "s@0 z@?");
    CHECK(memberAt(*unit, "B.z").cause == "`S` has no closing brace");
}

TEST_CASE("a broken statement takes nothing else in its function") {
    const std::string broken =
        GENERATE("if (b.a > ) {}", "foo", "float x = ", "for (int i", "g(b.a, ", "vec4 ", "else");
    const Marked marked(format("buffer B {{ float a; }} b;\nvoid main() {{\n    {}\n    b.^a = 1.0;\n}}", broken));
    INFO(marked.text);
    const UnitPtr unit = analyseText(marked.text);
    const std::optional<Cursor> cursor = cursorAt(*unit, unit->stream.root(), marked.offset);
    REQUIRE(cursor);
    CHECK(cursor->mention());
}

TEST_CASE("a word that is reserved only in later versions can be a name") {
    CHECK(offsetsIn("#version 330\nlayout(std140) uniform B { float buffer; vec2 sample, vector; };") ==
          "buffer@0 sample@8 vector@16");
}

TEST_CASE("deep nesting is refused, not followed") {
    const std::string deep = GENERATE(std::string(20'000, '('), std::string(20'000, '{'), std::string(20'000, '!'));
    const UnitPtr unit = analyseText("void f() {\n" + deep + "1;\n}\nlayout(std430) buffer B { float a; vec2 b; };");
    const std::vector<Finding> findings = checkRules(*unit);
    CHECK(std::ranges::count(findings, "limit-exceeded", &Finding::rule) == 1);
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 b@8");
}

} // namespace glslayout::test
