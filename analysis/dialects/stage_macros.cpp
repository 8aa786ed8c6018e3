#include "analysis/dialects/stage_macros.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

#include <set>

namespace glslayout {
namespace {

/// `VERTEX_SHADER` and `COMPILING_VS` name a stage, but `VERTEX_COLORS` does not.
std::optional<Stage> stageOfMacro(std::string_view name) {
    std::string rest;
    forEachPart(name, '_', [&](std::string_view word) {
        if (!isOneOf(word, {"SHADER", "STAGE", "TYPE", "PROGRAM", "COMPILE", "COMPILING", "BUILD", "IS", "GL"}))
            rest += word;
    });
    return std::ranges::all_of(rest, isUpper) ? stageOfWords(rest) : std::nullopt;
}

} // namespace

std::vector<Section> splitByStageMacros(const Section& whole) {
    const SourceFile& file = *whole.file;
    if (stageOfFileName(file.name()))
        return {};
    std::map<Stage, std::set<std::string_view>> macros;
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> line = file.directiveAt(hash);
        if (line.size() < 2)
            continue;
        // A file that defines such a macro chooses its own stage.
        if (line[0].text() == "define" && stageOfMacro(line[1].text()))
            return {};
        // `#if STAGE == VERTEX` needs values, which only the build has.
        if (!isOneOf(line[0].text(), {"if", "ifdef", "ifndef", "elif"}) ||
            std::ranges::count(line, "==", &Token::text) > 0)
            continue;
        for (const Token& token : line.subspan(1)) {
            if (const std::optional<Stage> stage = isWord(token.kind) ? stageOfMacro(token.text()) : std::nullopt)
                macros[*stage].insert(token.text());
        }
    }
    const std::size_t mains = macros.empty() ? 0 : countMains(file);
    // The other `main` is under `#else`.
    if (macros.size() == 1 && mains == 2 && (macros.contains(Stage::Vertex) || macros.contains(Stage::Fragment)))
        macros.insert({{Stage::Vertex, {}}, {Stage::Fragment, {}}});
    if (macros.size() < 2 || mains == 0)
        return {};

    std::vector<Section> sections;
    for (const auto& [stage, names] : macros) {
        Section& section = sections.emplace_back(whole);
        section.name = names.empty() ? nameOf(stage) : *names.begin();
        section.pipelines = {0};
        section.options.stage = stage;
        section.options.stageReason =
            names.empty() ? "the other stage's macro is not defined" : format("`{}` is defined for it", section.name);
        for (const std::string_view name : names) {
            // glslang defines those itself.
            if (!name.starts_with("GL_"))
                section.options.defines.emplace(name, "1");
        }
    }
    return sections;
}

} // namespace glslayout
