#include "analysis/dialects/dialect.hpp"
#include "analysis/dialects/other_languages.hpp"
#include "analysis/preprocessor/preprocessor.hpp"
#include "tests/fuzz/features.hpp"
#include "tests/fuzz/input_files.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/sections.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/random.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

void useFeatures(const CheckedShader& shader, Random& random) {
    const std::size_t size = shader.section.file->text().size();
    for (const Feature& feature : allFeatures())
        feature.use({shader.unit, shader.findings, static_cast<std::uint32_t>(random.below(size + 1))});
}

} // namespace

void fuzzPreprocessor(std::string_view input) {
    ShaderAndHeader files{InputFiles(input)};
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
    ShaderAndHeader files{InputFiles(input)};
    Random random(input.size());
    useFeatures(CheckedShader({files.shader}, files), random);
}

void fuzzSections(std::string_view input) {
    using enum StringSyntax;
    ShaderAndHeader files{InputFiles(input)};
    Random random(input.size());
    otherLanguageOf(*files.shader);
    for (const std::optional<StringSyntax> syntax :
         {std::optional<StringSyntax>(), {Cpp}, {Rust}, {JavaScript}, {Html}}) {
        const EngineDialect* configured = random.oneIn(2) ? nullptr : &dialects()[random.below(dialects().size())];
        if (const std::vector<Section> sections = sectionsIn(files.shader, syntax, files, configured);
            !sections.empty())
            useFeatures(CheckedShader(random.pick(sections), files), random);
    }
}

} // namespace glslayout::test
