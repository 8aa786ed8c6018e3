#include "analysis/support/format.hpp"
#include "server/project/paths.hpp"
#include "tests/fuzz/edit_check.hpp"
#include "tests/fuzz/features.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"

#include <algorithm>
#include <chrono>

namespace glslayout::test {
namespace {

/// What a long run reports. Nothing is asserted of the times.
struct Tally {
    template <typename Action>
    void timed(std::string_view name, Action action) {
        const auto start = std::chrono::steady_clock::now();
        action();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        slowest = std::max(slowest, std::pair(taken.count(), name));
        ++answers;
    }

    std::uint64_t states = 0;
    std::uint64_t answers = 0;
    std::pair<double, std::string_view> slowest;
};

/// Edits one file, each time starting from its whole text.
class Typist {
public:
    Typist(const SourcePtr& file, std::uint64_t seed, Tally& tally)
        : file_(*file), whole_(shadersIn(file)), random_(seed), tally_(tally) {}

    /// Types a line a character at a time, with the lines below it there or not yet written.
    void typeLine(bool isLast) {
        const Span line = anyLine();
        for (std::uint32_t cursor = line.begin; cursor < line.end; ++cursor)
            tryWithout({cursor, isLast ? static_cast<std::uint32_t>(file_.text().size()) : line.end});
    }
    void deleteToken() { tryWithout(anyToken()); }
    void deleteLine() { tryWithout(anyLine()); }
    /// As when a word in the middle of a line is retyped.
    void shortenToken() {
        const Span token = anyToken();
        tryWithout({token.begin + static_cast<std::uint32_t>(random_.below(token.size())), token.end});
    }

private:
    Span anyToken() { return file_.spanOf(random_.pick(file_.tokens())); }
    Span anyLine() { return file_.lines().span(file_.lines().lineOf(anyToken().begin)); }

    std::vector<CheckedShader> shadersIn(const SourcePtr& file) {
        const std::optional<StringSyntax> syntax = stringSyntaxOf(extensionOf(file->path()));
        std::vector<CheckedShader> shaders;
        for (Section& section : sectionsIn(file, isGlslName(file->path()) ? std::nullopt : syntax, resolver_))
            shaders.emplace_back(std::move(section), resolver_);
        return shaders;
    }

    /// An edit to a marker, or to the code around a string, makes other shaders, which have nothing to be held against.
    std::string harmTo(const std::vector<CheckedShader>& edited) {
        const auto kindOf = [](const CheckedShader& shader) {
            return std::tuple(shader.section.dialect, shader.section.options.stage, shader.section.options.env);
        };
        std::string harm;
        if (std::ranges::equal(whole_, edited, {}, kindOf, kindOf)) {
            for (std::size_t index = 0; index < edited.size() && harm.empty(); ++index)
                harm = harmOfEdit(whole_[index], edited[index], resolver_);
        }
        return harm;
    }

    void tryWithout(Span gap) {
        const auto file =
            std::make_shared<const SourceFile>(file_.path(), std::string(file_.text()).erase(gap.begin, gap.size()));
        std::string harm;
        try {
            std::vector<CheckedShader> edited;
            tally_.timed("diagnostics", [&] { edited = shadersIn(file); });
            for (const CheckedShader& shader : edited)
                useFeatures(shader, gap.begin);
            harm = harmTo(edited);
        } catch (const std::logic_error& error) {
            harm = error.what();
        }
        ++tally_.states;
        if (!harm.empty()) {
            const std::uint32_t line = file->lines().lineOf(gap.begin);
            FAIL_CHECK(format("{}:{} without bytes {} to {}, `{}`: {}", file->path(), line + 1, gap.begin, gap.end,
                              file->text(file->lines().span(line)), harm));
        }
    }

    /// One feature at the cursor and one elsewhere, so that each meets many states and the run stays quick.
    void useFeatures(const CheckedShader& shader, std::uint32_t cursor) {
        const std::span<const Token> tokens = shader.unit->stream.root().tokens();
        for (const std::uint32_t offset : {cursor, tokens.empty() ? 0 : random_.pick(tokens).offset}) {
            const Feature feature = random_.pick(allFeatures());
            tally_.timed(feature.name, [&] { feature.use({shader.unit, shader.findings, offset}); });
        }
    }

    const SourceFile& file_;
    NeighbourResolver resolver_;
    std::vector<CheckedShader> whole_;
    Random random_;
    Tally& tally_;
};

} // namespace

TEST_CASE("the check of an edit tells harm from what the edit asks for") {
    NeighbourResolver resolver;
    const auto harmOf = [&](const std::string& before, const std::string& after) {
        const auto check = [&](const std::string& text) {
            return CheckedShader({std::make_shared<const SourceFile>("a.comp", text)}, resolver);
        };
        return harmOfEdit(check(before), check(after), resolver);
    };
    const std::string block = "\nbuffer B { float a; float rest[N]; };";
    CHECK(harmOf("const int N = 2;" + block, "const int N = 3;" + block).empty());
    CHECK(harmOf("const int N = 2;" + block, "const int N = 2; layout(std140) buffer;" + block).empty());
    // Under OpenGL the driver lays this block out, so the edit gives it numbers that it had not.
    CHECK(harmOf("const int N = 2; uniform float x; float y;" + block,
                 "const int N = 2; uniform float x; layout(set = 0) uniform sampler y;" + block)
              .starts_with("`B` has other numbers, as the target is now vulkan"));
}

TEST_CASE("typing breaks no feature, and leaves the other declarations alone", "[property][typing]") {
    std::vector<SourcePtr> shaders = sampleShaders();
    std::ranges::move(sampleHostFiles(), std::back_inserter(shaders));
    REQUIRE(!shaders.empty());
    Tally tally;
    for (std::uint64_t seed = 0; seed < seedCount(3 * shaders.size()); ++seed) {
        Typist typist(shaders[seed % shaders.size()], seed, tally);
        typist.typeLine(seed % 4 == 0);
        for (int round = 0; round < 5; ++round) {
            typist.deleteToken();
            typist.shortenToken();
        }
        typist.deleteLine();
    }
    SUCCEED(format("{} states and {} answers; the slowest took {:.3f} s ({})", tally.states, tally.answers,
                   tally.slowest.first, tally.slowest.second));
}

} // namespace glslayout::test
