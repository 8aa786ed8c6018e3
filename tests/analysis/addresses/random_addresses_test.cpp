// Holds `misaligned-reference` against what random addresses come to when they are computed as a GPU would.

#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>
#include <array>

namespace glslayout::test {
namespace {

/// Two invocation indices, an element number from the host, and flags from the host.
struct Inputs {
    std::uint32_t i = 0;
    std::uint32_t j = 0;
    std::uint32_t n = 0;
    std::uint32_t flags = 0;
};

/// An expression, and what it gives.
struct Offset {
    std::string text;
    std::function<std::uint32_t(const Inputs&)> value;
};

Offset constant(std::uint32_t number) {
    return {format("{}u", number), [number](const Inputs&) { return number; }};
}

template <typename Operation>
Offset combine(const Offset& a, std::string_view sign, const Offset& b, Operation operation) {
    return {format("({} {} {})", a.text, sign, b.text),
            [=](const Inputs& inputs) -> std::uint32_t { return operation(a.value(inputs), b.value(inputs)); }};
}

Offset randomConstant(Random& random) {
    return constant(random.pick({1U, 2U, 3U, 4U, 6U, 8U, 12U, 15U, 16U, 32U}));
}

/// An input after a few operations. An input may occur several times in one address.
Offset randomIndex(Random& random) {
    const std::array<Offset, 3> variables{
        {{"i", &Inputs::i}, {"j", &Inputs::j}, {"n", &Inputs::n}},
    };
    Offset index = variables[random.below(variables.size())];
    for (std::size_t steps = random.below(4); steps > 0; --steps) {
        const Offset number = randomConstant(random);
        const Offset shift = constant(1 + random.below(4));
        const Offset& other = variables[random.below(2)];
        switch (random.below(12)) {
        case 0: index = combine(index, "+", number, std::plus()); break;
        case 1: index = combine(index, "*", number, std::multiplies()); break;
        case 2: index = combine(index, "/", number, std::divides()); break;
        case 3: index = combine(index, "%", number, std::modulus()); break;
        case 4: index = combine(index, "&", number, std::bit_and()); break;
        case 5: index = combine(index, "|", number, std::bit_or()); break;
        case 6: index = combine(index, "^", number, std::bit_xor()); break;
        case 7: index = combine(index, "&", constant(~0U << shift.value({})), std::bit_and()); break;
        case 8: index = combine(index, "<<", shift, [](auto a, auto b) { return a << b; }); break;
        case 9: index = combine(index, ">>", shift, [](auto a, auto b) { return a >> b; }); break;
        case 10: index = combine(index, "+", other, std::plus()); break;
        default: index = combine(index, "*", other, std::multiplies());
        }
    }
    return index;
}

/// A number of bytes: a constant, one of two by a flag, or an entry of a table.
Offset randomSize(Random& random) {
    const auto size = [&] { return random.pick({4U, 8U, 12U, 16U, 16U, 16U, 24U, 32U, 32U, 48U, 64U}); };
    const std::array sizes{size(), size(), size()};
    const std::uint32_t bit = 1U << random.below(3);
    switch (random.below(8)) {
    case 0:
        return {format("((flags & {}u) != 0 ? {}u : {}u)", bit, sizes[0], sizes[1]),
                [=](const Inputs& inputs) { return sizes[(inputs.flags & bit) != 0 ? 0 : 1]; }};
    case 1:
        return {format("uint[]({}u, {}u, {}u)[kind]", sizes[0], sizes[1], sizes[2]),
                [=](const Inputs& inputs) { return sizes[(inputs.flags >> 3) % sizes.size()]; }};
    default: return constant(sizes[0]);
    }
}

Offset randomOffset(Random& random) {
    const auto term = [&] {
        const Offset size = randomSize(random);
        return random.below(4) == 0 ? size : combine(randomIndex(random), "*", size, std::multiplies());
    };
    Offset offset = term();
    for (std::size_t more = random.below(3); more > 0; --more)
        offset = combine(offset, "+", term(), std::plus());
    return offset;
}

bool canBeMisaligned(const Offset& offset, Random& random) {
    for (std::uint32_t round = 0; round < 1000; ++round) {
        const auto draw = [&] { return static_cast<std::uint32_t>(random.below(2U << round % 16)); };
        if (offset.value({draw(), draw(), draw(), static_cast<std::uint32_t>(random.below(24))}) % 16 != 0)
            return true;
    }
    return false;
}

bool isWarnedOf(const Offset& offset) {
    const UnitPtr unit = analyseText(format(R"(layout(buffer_reference) buffer Quad {{ uvec4 v; }};
layout(push_constant) uniform Args {{ uint64_t base; uint n, flags, kind; }};
void main() {{ uint i = gl_GlobalInvocationID.x, j = gl_GlobalInvocationID.y; Quad(base + {}).v = uvec4(0); }})",
                                            offset.text));
    return std::ranges::any_of(checkRules(*unit), [](const Finding& finding) {
        return finding.rule == "misaligned-reference" && finding.isErrorOrWarning();
    });
}

} // namespace

TEST_CASE("every random address that is warned of can be misaligned, and most that can are", "[property]") {
    std::size_t misaligned = 0;
    std::size_t found = 0;
    const std::uint64_t seeds = seedCount(2000);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        const Offset offset = randomOffset(random);
        const bool isMisaligned = canBeMisaligned(offset, random);
        const bool isFound = isWarnedOf(offset);
        INFO("seed " << seed << ": " << offset.text);
        CHECK((isMisaligned || !isFound));
        misaligned += isMisaligned ? 1 : 0;
        found += isFound ? 1 : 0;
    }
    CHECK(misaligned > seeds / 4);
    CHECK(found >= misaligned * 95 / 100);
    if (seedCount(0) > 0)
        WARN(found << " found of " << misaligned << " that can be misaligned, among " << seeds);
}

} // namespace glslayout::test
