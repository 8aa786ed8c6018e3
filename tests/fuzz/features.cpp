#include "tests/fuzz/features.hpp"

#include "analysis/host/export.hpp"
#include "analysis/host/host_language.hpp"
#include "analysis/proof/fix_all.hpp"
#include "analysis/queries/code_lenses.hpp"
#include "analysis/queries/completion.hpp"
#include "analysis/queries/definition.hpp"
#include "analysis/queries/folding.hpp"
#include "analysis/queries/inlay_hints.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/queries/references.hpp"
#include "analysis/queries/semantic_tokens.hpp"
#include "analysis/queries/signature_help.hpp"
#include "analysis/refactor/refactorings.hpp"
#include "analysis/rename/rename.hpp"
#include "server/render/byte_map_page.hpp"
#include "server/render/byte_map_text.hpp"
#include "server/render/hover.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/support/lone_shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

void hover(const EditorState& state) {
    const Page page = describeHover(hoverAt(*state.unit, state.file(), state.offset));
    promise(page.empty() || (!page.markdown().empty() && !page.plainText().empty()), "a hover has text");
    promise(page.empty() || state.file().tokenAt(state.offset), "a hover is on a token");
}

void quickFixes(const EditorState& state) {
    std::ranges::for_each(state.findings, promiseLocated);
    if (state.findings.empty())
        return;
    if (const Finding& chosen = state.findings[state.offset % state.findings.size()]; chosen.fixes)
        promiseApplicable(chosen.fixes());
}

void fixEverything(const EditorState& state) {
    const auto isThisFile = [&](const std::string& path) { return path == state.file().path(); };
    LoneShader codebase(state.unit);
    for (const auto& [path, text] : fixAll(state.unit, state.file().path(), codebase, isThisFile).files.byPath)
        promise(isThisFile(path), "fixing all stays in the files that it may edit");
}

void refactorings(const EditorState& state) {
    promiseApplicable(refactoringsAt(*state.unit, state.file(), state.offset));
}

void hints(const EditorState& state) {
    const std::vector<InlayHint> found = inlayHints(*state.unit, {&state.file(), {0, UINT32_MAX}}, {});
    promise(std::ranges::is_sorted(found, {}, &InlayHint::offset), "hints are in order");
    for (const InlayHint& hint : found)
        promiseInFile({&state.file(), {hint.offset, hint.offset}});
}

void lenses(const EditorState& state) {
    for (const CodeLens& lens : codeLenses(*state.unit, state.file()))
        promiseInFile({&state.file(), {lens.start, lens.name.end}});
}

/// VS Code drops a whole outline for an empty name, or for a name outside its declaration.
void promiseWellFormed(const SourceFile& file, std::span<const OutlineItem> items) {
    for (const OutlineItem& item : items) {
        promiseInFile({&file, item.span});
        promise(!item.name.empty() && item.span.begin <= item.nameSpan.begin && item.nameSpan.end <= item.span.end,
                "an outline's item holds its name");
        promiseWellFormed(file, item.children);
    }
}

void symbols(const EditorState& state) {
    promiseWellFormed(state.file(), outline(*state.unit, state.file()));
}

void colouring(const EditorState& state) {
    const FileView view{state.unit.get(), &state.file()};
    const Span range{state.offset % 2 ? state.offset : 0, static_cast<std::uint32_t>(state.file().text().size())};
    std::uint32_t end = 0;
    for (const SemanticToken& token : semanticTokensIn({&view, 1}, range, {.includesSyntax = state.offset % 3 == 0})) {
        promiseInFile({&state.file(), token.span});
        promise(std::exchange(end, token.span.end) <= token.span.begin, "semantic tokens are in order");
        promise(token.span.size() > 0 && state.file().text(token.span).find('\n') == std::string_view::npos,
                "a semantic token is a piece of one line");
    }
}

void folding(const EditorState& state) {
    const FileView view{state.unit.get(), &state.file()};
    const auto size = static_cast<std::uint32_t>(state.file().text().size());
    std::vector<Fold> open;
    for (const Fold& fold : foldsOf({&view, 1})) {
        promise(fold.firstLine < fold.lastLine && fold.lastLine <= state.file().lines().lineOf(size),
                "a fold hides lines of its file");
        promise(open.empty() || open.back().firstLine < fold.firstLine, "folds are in order");
        while (!open.empty() && open.back().lastLine < fold.firstLine)
            open.pop_back();
        promise(open.empty() || fold.lastLine <= open.back().lastLine, "folds nest");
        open.push_back(fold);
    }
}

void completion(const EditorState& state) {
    for (const Completion& item : completionsAt(*state.unit, state.file(), state.offset).items)
        promise(!item.label.empty(), "a completion has a label");
}

void signatures(const EditorState& state) {
    const std::optional<SignatureHelp> help = signatureHelpAt(*state.unit, state.file(), state.offset);
    promise(!help || help->activeSignature < help->signatures.size(), "the active signature is one of those listed");
}

void definition(const EditorState& state) {
    std::ranges::for_each(definitionsAt(*state.unit, state.file(), state.offset), promiseInFile);
}

void references(const EditorState& state) {
    LoneShader codebase(state.unit);
    std::ranges::for_each(referencesAt(state.unit, state.file(), state.offset, &codebase).places, promiseInFile,
                          &Reference::location);
}

void renaming(const EditorState& state) {
    LoneShader codebase(state.unit);
    const auto outcome = renameAt(state.unit, state.file(), state.offset, "fresh", codebase);
    if (const auto* accepted = std::get_if<Renaming>(&outcome))
        std::ranges::for_each(accepted->places, promiseInFile);
    else
        promise(!std::get<RenameRefusal>(outcome).reason.empty(), "a refusal has a reason");
}

void byteMap(const EditorState& state) {
    const std::vector<const Record*>& records = state.unit->globals.records;
    if (records.empty())
        return;
    Layouts scratch(state.unit->layouts.context());
    const std::vector<ByteMap> maps =
        byteMapsOf(layoutsToShow(*state.unit, *records[state.offset % records.size()], scratch));
    for (const ByteMap& map : maps) {
        std::uint64_t end = 0;
        for (const ByteRun& run : map.sides.front().runs)
            promise(run.begin == std::exchange(end, run.end), "a byte map has neither gaps nor overlaps");
    }
    ByteMapTargets targets;
    const bool isBlank = state.offset % 2 ? byteMapText(maps, targets).empty() : byteMapHtml(maps, targets).empty();
    promise(maps.empty() || !isBlank, "a byte map is drawn");
}

void hostCode(const EditorState& state) {
    const ExportOptions options{.language = hostLanguages[state.offset % hostLanguages.size()],
                                .assertsOnly = state.offset % 4 == 0,
                                .usesLibrary = state.offset % 4 == 1};
    try {
        promise(!exportHostCode(*state.unit, options).empty(), "an export has text");
    } catch (const ExportRefusal& refusal) {
        promise(!std::string_view(refusal.what()).empty(), "a refusal has a reason");
    }
}

} // namespace

std::span<const Feature> allFeatures() {
    static constexpr auto features = std::to_array<Feature>({
        {"hover", hover},
        {"quick fixes", quickFixes},
        {"fix all", fixEverything},
        {"refactorings", refactorings},
        {"inlay hints", hints},
        {"code lenses", lenses},
        {"outline", symbols},
        {"semantic tokens", colouring},
        {"folding", folding},
        {"completion", completion},
        {"signature help", signatures},
        {"definition", definition},
        {"references", references},
        {"rename", renaming},
        {"byte map", byteMap},
        {"export", hostCode},
    });
    return features;
}

} // namespace glslayout::test
