#include "analysis/queries/inlay_hints.hpp"

#include "protocol/messages/inlay_hint.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

InlayHintOptions optionsOf(const Json& settings) {
    const Json format = settings["format"];
    return {.offsets = !settings["offsets"].isFalse(),
            .strides = !settings["strides"].isFalse(),
            .padding = !settings["padding"].isFalse(),
            .isHexadecimal = format.kind() == Json::Kind::String && format.string() == "hex"};
}

std::vector<lsp::InlayHint> hintsIn(LanguageServer& server, const lsp::InlayHintParams& params) {
    ClientLocations converter(server.documents);
    std::vector<lsp::InlayHint> hints;
    SectionOverlap overlap;
    for (const Analysis& analysis : server.documents.analysesOf(params.uri)) {
        const Location visible{analysis.file, server.documents.spanOf(*analysis.file, params.range)};
        for (InlayHint& hint : inlayHints(*analysis.unit, visible, optionsOf(server.settings["inlayHints"]))) {
            if (overlap.claims(analysis, hint.offset))
                hints.push_back({converter.positionOf(*visible.file, hint.offset), std::move(hint.label)});
        }
    }
    return hints;
}

} // namespace

void addInlayHints(LanguageServer& server) {
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providers.emplace_back("inlayHintProvider"); });
    server.connection.router.request<lsp::InlayHintParams>("textDocument/inlayHint",
                                                           std::bind_front(hintsIn, std::ref(server)));
    server.onOutsideChange.emplace_back([&server] {
        if (server.client.inlayHintRefresh)
            server.connection.request("workspace/inlayHint/refresh", nullptr);
    });
}

} // namespace glslayout
