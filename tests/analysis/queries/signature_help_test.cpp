#include "analysis/queries/signature_help.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view declarations = R"(#define SQUARE(x) ((x) * (x))
#define lerp mix
struct Ray { vec3 origin; float reach; };
layout(buffer_reference) buffer Next { int n; };
uniform isampler2DMS samples;
// Shakes.
float wobble(float x, float rate);
float wobble(vec2 p, out int turns) { return 0.0; }
)";

std::optional<SignatureHelp> helpAt(const std::string& marked) {
    const MarkedCodebase codebase(marked);
    return signatureHelpAt(*codebase.unit(), codebase.file(), codebase.offset());
}

/// The active signature, and after a `@` its active parameter.
std::string activeIn(std::string_view statement) {
    const std::optional<SignatureHelp> help =
        helpAt(format("{}void main() {{\n    vec2 v;\n    {}\n}}", declarations, statement));
    return help ? format("{} @{}", help->signatures[help->activeSignature].label(), help->activeParameter) : "";
}

} // namespace

TEST_CASE("signature help picks the overload that the arguments so far fit") {
    CHECK(activeIn("wobble(1, ^") == "float wobble(float x, float rate) @1");
    CHECK(activeIn("wobble(v, ^);") == "float wobble(vec2 p, out int turns) @1");
    CHECK(activeIn("clamp(v, v, ^") == "genType clamp(genType x, genType low, genType high) @2");
    CHECK(activeIn("abs(^1u - 1 > 0 ? 1 : 2);") == "genIType abs(genIType x) @0");
    CHECK(activeIn("atan(1.0, ^") == "genType atan(genType y, genType x) @1");
    CHECK(activeIn("texelFetch(samples, ^") == "gvec4 texelFetch(gsampler2DMS sampler, ivec2 texel, int sample) @1");
    CHECK_THAT(activeIn("texture(^"), StartsWith("gvec4 texture(gsampler2D sampler, vec2 coord)"));
    CHECK(activeIn("debugPrintfEXT(\"%d, %d\", 1, ^") == "void debugPrintfEXT(format, ...) @1");
}

TEST_CASE("signature help counts the commas of the innermost call alone") {
    CHECK(activeIn("wobble(max(1.0, 2.0), ^") == "float wobble(float x, float rate) @1");
    CHECK(activeIn("wobble(1.0, (2.0, v[(0, ^") == "float wobble(float x, float rate) @1");
    CHECK(activeIn("wobble(/* a, b */ ^") == "float wobble(float x, float rate) @0");
    CHECK(activeIn("wobble(1.0,\n  sqrt(^") == "genType sqrt(genType x) @0");
    CHECK(activeIn("wobble(\n#if defined(A)\n1.0,\n#else\n2.0,\n#endif\n^") == "float wobble(float x, float rate) @1");
    CHECK(activeIn("wobble(1.0, 2.0)^;") == "");
    CHECK(activeIn("wobble(1.0;\n  v = ^") == "");
}

TEST_CASE("constructors and macros have signature help") {
    CHECK(activeIn("Ray(vec3(0), ^") == "Ray(vec3 origin, float reach) @1");
    CHECK(activeIn("vec4(v, 0, ^1)") == "vec4(vec2 xy, float z, float w) @2");
    CHECK(activeIn("mat2(^1)") == "mat2(float diagonal) @0");
    CHECK(activeIn("Next(^uvec2(0))") == "Next(uvec2 address) @0");
    CHECK(activeIn("float[3](1, 2, ^") == "float[3](float ...) @0");
    CHECK(activeIn("sampler2DShadow(t, ^") == "sampler2DShadow(texture2D image, sampler filtering) @1");
    CHECK(activeIn("SQUARE(^") == "SQUARE(x) @0");
    CHECK(activeIn("SQUARE(^1);") == "SQUARE(x) @0");
    CHECK_THAT(activeIn("SQUARE(lerp(0.0, ^1.0, 0.5));"), StartsWith("genType mix("));
    CHECK(activeIn("#if 0\nwobble(1, ^\n#endif") == "float wobble(float x, float rate) @1");
}

TEST_CASE("a signature carries its comment, and only the overloads that the shader has") {
    CHECK(helpAt(format("{}float x = wobble(^", declarations))->signatures.at(0).documentation == "Shakes.");
    CHECK(helpAt("#version 460\nfloat x = sqrt(^")->signatures.size() == 2);
    CHECK(helpAt("#version 330\nfloat x = sqrt(^")->signatures.size() == 1);
    CHECK(helpAt("#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : require\nfloat x = sqrt(^")
              ->signatures.size() == 3);
}

TEST_CASE("there is no signature help in a declaration or a condition") {
    CHECK(!helpAt("float max(^"));
    CHECK(!helpAt("float f(int a, ^int b) { return 0.0; }"));
    CHECK(!helpAt("#define F(a, ^b) a"));
    CHECK(!helpAt("layout(set = 0, ^"));
    CHECK(activeIn("if (^") == "");
}

} // namespace glslayout::test
