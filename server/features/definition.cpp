#include "analysis/queries/definition.hpp"

#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

std::vector<lsp::Location> definitions(LanguageServer& server, const lsp::PositionParams& params) {
    // The header that this may lead to is then shown as a part of this shader.
    server.documents.noteActivity(Documents::pathOf(params.uri));
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return {};
    const SourceFile& file = *analysis->file;
    ClientLocations converter(server.documents);
    std::vector<lsp::Location> locations;
    for (const Location& place : definitionsAt(*analysis->unit, file, server.documents.offsetOf(file, params.position)))
        locations.push_back(converter.locationOf(place));
    return locations;
}

} // namespace

void addDefinition(LanguageServer& server) {
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providers.emplace_back("definitionProvider"); });
    server.connection.router.request<lsp::PositionParams>("textDocument/definition",
                                                          std::bind_front(definitions, std::ref(server)));
}

} // namespace glslayout
