#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view declarations = R"(
layout(local_size_x = 8, local_size_y = 2) in;
struct Pair { int first; ivec2 second; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Triple { vec3 value; };
const Pair PAIR = Pair(3, ivec2(4, 5));
const Pair PAIRS[] = {{1, {2, 3}}, PAIR};
const int GRID[2][3] = int[][](int[](1, 2, 3), int[](4, 5, 6));
const uint WIDE = 7;
const float HALF = 1 / 2.0;
const mat2 TURN = mat2(1, 2, 3, 4);
float plain[6];
)";

UnitPtr unitWithLength(std::string_view length) {
    return analyseText(
        format("{}layout(std430, binding = 0) buffer B {{ float a[{}]; float z; }};", declarations, length));
}

} // namespace

TEST_CASE("array lengths fold to what glslang folds them to") {
    using Case = std::pair<std::string_view, std::uint32_t>;
    const auto [length, expected] = GENERATE(values<Case>({
        {"2 + 3 * 4", 14},
        {"0x10 >> 2", 4},
        {"010", 8},
        {"-7 / -2", 3},
        {"(0u - 1u) >> 29", 7},
        {"-8 >> 1 == -4 ? 2 : 9", 2},
        {"~-4", 3},
        {"WIDE % 4", 3},
        {"int(HALF * 9)", 4},
        {"int(true) + 1", 2},
        {"int(uint8_t(260))", 4},
        {"int(5ul << 32 >> 32)", 5},
        {"PAIR.second.y", 5},
        {"PAIRS[0].second[1]", 3},
        {"PAIRS.length()", 2},
        {"GRID[1][0]", 4},
        {"GRID[0].length()", 3},
        {"int(TURN[1].x)", 3},
        {"TURN.length()", 2},
        {"plain.length()", 6},
        {"(ivec3(1, PAIR.second) * 2).zy.x", 10},
        {"uvec4(3).w", 3},
        {"gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z", 16},
        {"clamp(9, 1, 6)", 6},
        {"max(ivec2(1, 8), 3).y", 8},
        {"abs(-3) + sign(-5)", 2},
        {"int(ceil(log2(100.0)))", 7},
        {"int(pow(2, 3))", 8},
        {"int(length(vec2(3, 4)))", 5},
        {"int(mix(2.0, 10.0, HALF))", 6},
        {"all(lessThan(ivec2(1), ivec2(2))) ? 3 : 1", 3},
        {"PAIR == PAIRS[1] ? 4 : 1", 4},
        {"int(uint64_t(Triple(0ul) + 1))", 12},
    }));
    INFO(length);
    const UnitPtr unit = unitWithLength(length);
    CHECK(memberAt(*unit, "B.a").type->length == expected);
    requireAgreement(*unit);
}

TEST_CASE("a length with no value says why") {
    const auto causeOf = [](std::string_view length) {
        return std::string(memberAt(*unitWithLength(length), "B.z").cause);
    };
    CHECK(causeOf("COUNT * 2") == "needs `COUNT`, which is not defined");
    CHECK(causeOf("ROUND(3)") == "needs `ROUND`, which is not defined");
    CHECK(causeOf("4 / 0") == "`4 / 0` is not a constant that glslayout can compute");
    CHECK(causeOf("int(plain[0])") == "`plain` is not a constant that glslayout can compute");
    CHECK(causeOf("GRID[2][0]") == "`GRID[2]` is not a constant that glslayout can compute");
    CHECK(causeOf("2 - 2") == "the length `2 - 2` is not an integer from 1 to 2147483647");
    CHECK(causeOf("2147483648u") == "the length `2147483648u` is not an integer from 1 to 2147483647");
    CHECK(causeOf("1.5") == "the length `1.5` is not an integer from 1 to 2147483647");
}

TEST_CASE("a cause passes through the constants that depend on it") {
    const UnitPtr unit = analyseText("const int A = SIZE; const int C = A + 1; buffer B { float a[C]; float z; };");
    CHECK(memberAt(*unit, "B.z").cause == "needs `SIZE`, which is not defined");
}

} // namespace glslayout::test
