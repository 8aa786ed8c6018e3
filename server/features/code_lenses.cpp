#include "analysis/queries/code_lenses.hpp"

#include "protocol/messages/code_lens.hpp"
#include "server/features/features.hpp"
#include "server/features/twins.hpp"

namespace glslayout {
namespace {

std::string byteMapArguments(std::string_view uri, lsp::Position position, std::string_view name) {
    const auto argument = [&](JsonWriter& writer) {
        writer.object().field("textDocument", objectWith("uri", uri)).field("position", position).field("name", name);
    };
    return toJson(std::vector{argument});
}

std::vector<lsp::CodeLens> lensesIn(LanguageServer& server, const lsp::DocumentParams& params) {
    if (server.settings["codeLens"].isFalse())
        return {};
    const std::vector<Analysis> analyses = server.documents.analysesOf(params.uri);
    SectionOverlap overlap;
    ClientLocations converter(server.documents);
    std::vector<lsp::CodeLens> lenses;
    if (analyses.empty() || analyses.front().shader->contents->isHostCode)
        lenses = twinLensesIn(server, Documents::pathOf(params.uri));
    for (const Analysis& analysis : analyses) {
        for (CodeLens& lens : codeLenses(*analysis.unit, *analysis.file)) {
            if (!overlap.claims(analysis, lens.start))
                continue;
            if (lens.record)
                lens.title += twinLabelFor(server, analysis, *lens.record);
            const lsp::Range range = converter.rangeOf({analysis.file, {lens.start, lens.name.begin}});
            lsp::CodeLens& shown =
                lenses.emplace_back(lsp::CodeLens{{range.start, range.start}, {std::move(lens.title)}});
            if (server.hasClientCommands && lens.record) {
                shown.command.name = "glslayout.showByteMap";
                shown.command.arguments = byteMapArguments(params.uri, range.end, lens.record->name);
            }
        }
    }
    return lenses;
}

} // namespace

void addCodeLenses(LanguageServer& server) {
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providersWithOptions["codeLensProvider"] = "{}"; });
    server.connection.router.request<lsp::DocumentParams>("textDocument/codeLens",
                                                          std::bind_front(lensesIn, std::ref(server)));
    server.onOutsideChange.emplace_back([&server] {
        if (server.client.codeLensRefresh)
            server.connection.request("workspace/codeLens/refresh", nullptr);
    });
}

} // namespace glslayout
