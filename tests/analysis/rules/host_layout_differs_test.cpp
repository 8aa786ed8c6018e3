#include "analysis/refactor/edit.hpp"
#include "analysis/rules/check.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr const char* lamp = "struct S { float range; vec3 color; };\n";

UnitPtr including(const std::string& name, const std::string& header, const std::string& block) {
    return analyseText("#include \"" + name + "\"\n" + block, {},
                       {{name, header}, {"types.h", "#ifdef __cplusplus\n#endif\n"}});
}

/// The rule's messages up to their colons, one on each line.
std::string reported(const UnitPtr& unit) {
    std::string text;
    for (const Finding& finding : checkRules(*unit)) {
        if (finding.rule == "host-layout-differs")
            text += (text.empty() ? "" : "\n") + finding.message.substr(0, finding.message.find(':'));
    }
    return text;
}

std::vector<Fix> fixesOf(const Unit& unit) {
    const std::vector<Finding> findings = checkRules(unit);
    const auto found = std::ranges::find(findings, "host-layout-differs", &Finding::rule);
    REQUIRE(found != findings.end());
    return found->fixes();
}

} // namespace

TEST_CASE("the first thing that C places otherwise is reported") {
    const auto [header, block, expected] = GENERATE(table<std::string, std::string, std::string>({
        {lamp, "buffer B { S s; };", "`color` is at offset 16 under std430, but at 4 in C"},
        {lamp, "layout(scalar) buffer B { S s[]; };", ""},
        {lamp, "", ""},
        {"struct S { mat3 m; };", "buffer B { S s; };", "`m` takes 48 bytes under std430, but 36 in C"},
        {"struct S { float a[2]; };", "buffer B { S s; }; uniform U { S t; };",
         "`a` takes 32 bytes under std140, but 8 in C"},
        {"struct S { bool on; int n; };", "buffer B { S s; };", "`on` takes 4 bytes under std430, but 1 in C"},
        {"struct S { vec3 at; };", "buffer B { S s; };", ""},
        {"struct S { vec3 at; };", "buffer B { S s[]; };", "an array of `S` has stride 16 under std430, but 12 in C"},
        {"struct T { float w; uint16_t k; }; struct S { T t; uint16_t slot; };", "layout(scalar) buffer B { S s; };",
         "`slot` is at offset 6 under scalar, but at 8 in C"},
        {"struct T { float a; vec2 b; }; struct S { T t; float c; };", "buffer B { S s[]; };",
         "`b` is at offset 8 under std430, but at 4 in C"},
        {"struct S { float range; vec3 color; T t; };", "buffer B { S s; };", ""},
    }));
    INFO(header << "\n" << block);
    CHECK(reported(including("shared.hpp", header, block)) == expected);
}

TEST_CASE("padding brings C into line, and moves nothing in the shader") {
    const auto [header, block] = GENERATE(table<std::string, std::string>({
        {"struct S { float a; vec3 b; vec2 c; float d; };", "buffer B { S s[2]; int end; };"},
        {"struct S { vec3 at; };", "buffer B { S s[2]; int end; };"},
        {"struct Span { vec2 ends; }; struct S { Span across; Span down; };", "uniform B { S s; int end; };"},
    }));
    INFO(header);
    const UnitPtr before = including("shared.hpp", header, block);
    const std::vector<Fix> fixes = fixesOf(*before);
    REQUIRE(fixes.size() == 1);
    CHECK(fixes[0].safety != Safety::ChangesLayout);
    const UnitPtr after = including("shared.hpp", applyEdits(*before->stream.files[1], fixes[0].edits), block);
    CHECK(reported(after).empty());
    CHECK(offsetsOf(blockNamed(*after, "B")) == offsetsOf(blockNamed(*before, "B")));
}

TEST_CASE("no padding is offered where it would not help") {
    const std::string header =
        GENERATE("struct S { mat3 m; };", "struct T { double w; int k; }; struct S { T t; int n; };");
    const UnitPtr unit = including("shared.hpp", header, "layout(scalar) buffer A { S a; }; buffer B { S b; };");
    REQUIRE_FALSE(reported(unit).empty());
    CHECK(fixesOf(*unit).empty());
}

TEST_CASE("only text that C reads too is held against C") {
    const std::string s = lamp;
    const auto [name, header, isShared] = GENERATE_COPY(table<std::string, std::string, bool>({
        {"a.glsl", s, false},
        {"a.h", s, false},
        {"a.h", "#include \"types.h\"\n" + s, true},
        {"a.glsl", "#ifdef __cplusplus\nusing namespace glm;\n#endif\n" + s, true},
        {"a.inl", "#ifndef A\n#define A\n" + s + "#endif\n", true},
        {"a.hpp", "#if !defined(A)\n#define A 1\n" + s + "#endif\n", true},
        {"a.h", s + "#ifdef VULKAN\nlayout(binding = 1) uniform sampler2D t;\n#endif\n", true},
        {"a.hpp", s + "layout(binding = 1) uniform sampler2D t;\n", false},
        {"a.hpp", s + "void f(inout float x) {}\n", false},
        {"a.hpp", "#ifndef __cplusplus\n" + s + "#endif\n", false},
        {"a.hpp", "#ifndef __cplusplus\n#define GLSL\n" + s + "#endif\n", false},
        {"a.hpp", "#ifndef HOST\n#define REAL float\n" + s + "#endif\n", false},
        {"a.hpp", "struct S { float range;\n#ifdef __cplusplus\nalignas(16)\n#endif\nvec3 color; };\n", false},
        {"a.hpp", "#define ALIGNED(n)\nstruct S { float range; ALIGNED(16) vec3 color; };\n", false},
    }));
    INFO(name << "\n" << header);
    CHECK(reported(including(name, header, "buffer B { S s; };")).empty() == !isShared);
}

} // namespace glslayout::test
