#include "analysis/queries/references.hpp"

#include "protocol/messages/references.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/lsp/workspace_codebase.hpp"

namespace glslayout {
namespace {

using Role = Occurrence::Role;

References find(LanguageServer& server, const lsp::PositionParams& params, Codebase* codebase) {
    const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
    if (!analysis)
        return {};
    return referencesAt(analysis->unit, *analysis->file, server.documents.offsetOf(*analysis->file, params.position),
                        codebase);
}

std::vector<lsp::Location> references(LanguageServer& server, const lsp::ReferenceParams& params) {
    WorkspaceCodebase codebase(server.workspace, server.documents, WorkspaceCodebase::Purpose::Reading);
    const References found = find(server, params, &codebase);
    ClientLocations converter(server.documents);
    std::vector<lsp::Location> locations;
    for (const Reference& reference : found.places) {
        if (params.includeDeclaration || reference.role != Role::Declaration)
            locations.push_back(converter.locationOf(reference.location));
    }
    return locations;
}

std::vector<lsp::DocumentHighlight> highlights(LanguageServer& server, const lsp::PositionParams& params) {
    using Kind = lsp::DocumentHighlight::Kind;
    const References found = find(server, params, nullptr);
    const std::string path = Documents::pathOf(params.uri);
    ClientLocations converter(server.documents);
    std::vector<lsp::DocumentHighlight> shown;
    for (const auto& [location, role] : found.places) {
        const Kind kind = role == Role::Declaration ? Kind::Text : role == Role::Write ? Kind::Write : Kind::Read;
        if (location.file->path() == path)
            shown.push_back({converter.rangeOf(location), kind});
    }
    return shown;
}

} // namespace

void addReferences(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providers.emplace_back("referencesProvider");
        result.providers.emplace_back("documentHighlightProvider");
    });
    lsp::Router& router = server.connection.router;
    router.request<lsp::ReferenceParams>("textDocument/references", std::bind_front(references, std::ref(server)));
    router.request<lsp::PositionParams>("textDocument/documentHighlight",
                                        std::bind_front(highlights, std::ref(server)));
}

} // namespace glslayout
