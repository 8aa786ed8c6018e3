#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {

TEST_CASE("every number of random blocks equals glslang's", "[property]") {
    needsGlslang();
    std::size_t blocks = 0;
    std::size_t numbers = 0;
    for (std::uint64_t seed = 0; seed < seedCount(400); ++seed) {
        const std::string text = randomShader(seed);
        INFO("seed " << seed << "\n" << text);
        const UnitPtr unit = analyseText(text);
        numbers += requireAgreement(*unit);
        blocks += unit->blocks().size();
    }
    if (seedCount(0) > 0)
        WARN(blocks << " blocks, " << numbers << " numbers");
}

TEST_CASE("verification notices a number that differs") {
    needsGlslang();
    const UnitPtr ours = analyseText("layout(buffer_reference, scalar) buffer B { float a; vec3 b[2]; };");
    const UnitPtr other = analyseText("layout(buffer_reference, std430) buffer B { float a; vec3 b[2]; };");
    CHECK(verify(*ours, spirvOf(*other)).differences ==
          std::vector<std::string>{"B.b: offset is 4, but 16 in glslang's SPIR-V",
                                   "B.b: stride is 12, but 16 in glslang's SPIR-V",
                                   "B: pointer stride is 32, but 48 in glslang's SPIR-V"});
}

} // namespace glslayout::test
