#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/rules/check.hpp"
#include "tests/fuzz/features.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/random.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

struct ShaderAndHeader final : IncludeResolver {
    explicit ShaderAndHeader(std::string_view input) {
        const std::size_t cut = std::min(input.find('\f'), input.size());
        shader = std::make_shared<const SourceFile>("test.glsl", std::string(input.substr(0, cut)));
        if (cut < input.size())
            header = std::make_shared<const SourceFile>("header.h", std::string(input.substr(cut + 1)));
    }

    FileLookup resolve(const SourceFile& /*includer*/, std::string_view /*name*/, bool /*isAngled*/) override {
        return {header, header ? "" : "no such file"};
    }

    SourcePtr shader;
    SourcePtr header;
};

} // namespace

void fuzzPreprocessor(std::string_view input) {
    ShaderAndHeader files(input);
    const TokenStream stream =
        preprocess(files.shader, std::make_shared<const SourceFile>("<preamble>", ""), {}, files);
    promise(stream.tokens.back().kind == TokenKind::End, "a stream ends");
    for (TokenIndex index = 0; index + 1 < stream.tokens.size(); ++index) {
        promiseInFile(stream.locate(index));
        if (const std::optional<Location> place = stream.spelledAt(index); place && !stream[index].isSpliced)
            promise(place->file->text(place->span).starts_with(stream[index].text()), "a token is where it says");
    }
    std::ranges::for_each(stream.expansions, promiseInFile);
    std::ranges::for_each(stream.inactiveRegions, promiseInFile);
    std::ranges::for_each(stream.includes, promiseInFile, &Include::location);
    std::ranges::for_each(stream.macroMentions, promiseInFile, &MacroMention::location);
    std::ranges::for_each(stream.conditionals, promiseInFile, &Conditional::extent);
    if (stream.breach)
        promiseInFile(stream.breach->location);
}

void fuzzShader(std::string_view input) {
    ShaderAndHeader files(input);
    const UnitPtr unit = analyse(files.shader, {}, files);
    const std::vector<Finding> findings = checkRules(*unit);
    Random random(input.size());
    const auto anywhere = [&] { return static_cast<std::uint32_t>(random.below(files.shader->text().size() + 1)); };
    for (const Feature& feature : allFeatures())
        feature.use({unit, findings, anywhere()});
}

} // namespace glslayout::test
