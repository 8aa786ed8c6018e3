#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

/// An expression, and what it gives for `i` and `n`.
struct Offset {
    std::string text;
    std::function<std::uint32_t(std::uint32_t, std::uint32_t)> value;
};

Offset constant(std::uint32_t number) {
    return {format("{}u", number), [number](std::uint32_t, std::uint32_t) { return number; }};
}

template <typename Operation>
Offset combine(const Offset& a, std::string_view sign, const Offset& b, Operation operation) {
    return {format("({} {} {})", a.text, sign, b.text),
            [=](std::uint32_t i, std::uint32_t n) -> std::uint32_t { return operation(a.value(i, n), b.value(i, n)); }};
}

/// Each variable is used once, as no analysis short of trying all values sees through `i * (i + 1)`.
Offset randomOffset(Random& random, Offset offset) {
    for (std::size_t steps = random.below(5); steps > 0; --steps) {
        const Offset number = constant(random.pick({1U, 2U, 3U, 4U, 6U, 8U, 12U, 15U, 16U, 32U}));
        const std::uint32_t shift = 1 + random.below(4);
        switch (random.below(9)) {
        case 0: offset = combine(offset, "+", number, std::plus()); break;
        case 1: offset = combine(offset, "*", number, std::multiplies()); break;
        case 2: offset = combine(offset, "/", number, std::divides()); break;
        case 3: offset = combine(offset, "%", number, std::modulus()); break;
        case 4: offset = combine(offset, "&", number, std::bit_and()); break;
        case 5: offset = combine(offset, "|", number, std::bit_or()); break;
        case 6: offset = combine(offset, "&", constant(~0U << shift), std::bit_and()); break;
        case 7: offset = combine(offset, "<<", constant(shift), [](auto a, auto b) { return a << b; }); break;
        default: offset = combine(offset, ">>", constant(shift), [](auto a, auto b) { return a >> b; });
        }
    }
    return offset;
}

bool canBeMisaligned(const Offset& offset) {
    constexpr std::uint32_t tries = 1 << 20;
    for (std::uint32_t x = 0; x < tries; x += 1 + x / 64) {
        if (offset.value(x, 0) % 16 != 0 || offset.value(0, x) % 16 != 0)
            return true;
    }
    return false;
}

} // namespace

TEST_CASE("whenever a random address is reported, some input does misalign it") {
    Random random(3);
    int reported = 0;
    constexpr int count = 2000;
    for (int round = 0; round < count; ++round) {
        const Offset first = randomOffset(random, {"i", [](std::uint32_t i, std::uint32_t) { return i; }});
        const Offset second = randomOffset(random, {"n", [](std::uint32_t, std::uint32_t n) { return n; }});
        const Offset sum =
            combine(first, "+", combine(second, "*", constant(2U << random.below(4)), std::multiplies()), std::plus());
        const Offset offset = combine(sum, "*", constant(1U << random.below(4)), std::multiplies());
        const UnitPtr unit = analyseText(format(R"(layout(buffer_reference) buffer Quad {{ uvec4 v; }};
void f(uint64_t base, uint n) {{ uint i = gl_GlobalInvocationID.x; Quad(base + {}).v = uvec4(0); }})",
                                                offset.text));
        if (std::ranges::count(checkRules(*unit), "misaligned-reference", &Finding::rule) > 0) {
            ++reported;
            INFO(offset.text);
            CHECK(canBeMisaligned(offset));
        }
    }
    CHECK(reported > count / 3);
}

} // namespace glslayout::test
