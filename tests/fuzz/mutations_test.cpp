#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"

namespace glslayout::test {
namespace {

/// One of the samples, with a few bytes changed, dropped, or spliced in from another.
std::string mutant(const std::vector<SourcePtr>& samples, std::uint64_t seed) {
    Random random(seed);
    std::string text = random.pick(samples)->text();
    for (std::size_t edits = random.below(5); edits > 0; --edits) {
        const std::string& donor = random.pick(samples)->text();
        const std::string piece = random.oneIn(4) ? std::string(1, static_cast<char>(random.below(256)))
                                                  : donor.substr(random.below(donor.size()), random.below(24));
        const std::size_t place = random.below(text.size() + 1);
        text.replace(place, random.below(8), piece);
    }
    return text;
}

void tryMutants(void (*target)(std::string_view), const std::vector<SourcePtr>& samples) {
    REQUIRE(!samples.empty());
    for (std::uint64_t seed = 0; seed < seedCount(1000); ++seed) {
        const std::string input = mutant(samples, seed);
        CAPTURE(seed, input);
        REQUIRE_NOTHROW(target(input));
    }
}

} // namespace

TEST_CASE("the preprocessor takes damaged text", "[property]") {
    tryMutants(fuzzPreprocessor, filesBelow({"tests/fuzz/seeds/shaders"}));
}

TEST_CASE("the analysis and the features take damaged text", "[property]") {
    tryMutants(fuzzShader, sampleShaders());
}

TEST_CASE("sections and strings in host code are found in damaged text", "[property]") {
    tryMutants(fuzzSections, filesBelow({"tests/fuzz/seeds/sections"}));
}

TEST_CASE("damaged host structs are sketched, laid out and compared", "[property]") {
    tryMutants(fuzzHost, filesBelow({"tests/fuzz/seeds/hosts"}));
}

TEST_CASE("the readers of build files take damaged ones", "[property]") {
    tryMutants(fuzzBuild, filesBelow({"tests/fuzz/seeds/builds"}));
}

TEST_CASE("damaged dumps are decoded through damaged blocks", "[property]") {
    tryMutants(fuzzDump, filesBelow({"tests/fuzz/seeds/dumps"}));
}

TEST_CASE("a connection takes damaged messages", "[property]") {
    tryMutants(fuzzMessages, filesBelow({"tests/fuzz/seeds/messages"}));
}

TEST_CASE("the readers of settings take damaged files", "[property]") {
    tryMutants(fuzzConfiguration, filesBelow({"tests/fuzz/seeds/configuration"}));
}

} // namespace glslayout::test
