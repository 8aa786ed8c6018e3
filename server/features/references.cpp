#include "analysis/queries/references.hpp"

#include "protocol/messages/references.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/paths.hpp"
#include "server/project/project_codebase.hpp"

namespace glslayout {
namespace {

using Role = Occurrence::Role;

ProjectRequests::Work references(LanguageServer& server, const lsp::ReferenceParams& params) {
    const AnalysisPtr shown = server.documents.analysisAt(params.uri, params.position);
    const std::string path = Documents::pathOf(params.uri);
    // Only a finished index shows that no shader includes a header.
    const bool mayHaveReader = isHostHeaderName(path) && !server.documents.analysisOf(params.uri);
    return [params, shown, path, mayHaveReader](Snapshot& snapshot, const ClientFiles& files) {
        const AnalysisPtr analysis =
            mayHaveReader ? std::make_shared<const Analysis>(analyseFile(snapshot, path)) : shown;
        std::vector<lsp::Location> locations;
        if (!analysis || !analysis->unit)
            return toJson(locations);
        ProjectCodebase codebase(snapshot, analysis->shader);
        const SourceFile& file = *analysis->file;
        const References found = referencesAt(analysis->unit, file, files.offsetOf(file, params.position), &codebase);
        ClientLocations converter(files);
        for (const Reference& reference : found.places) {
            if (params.includeDeclaration || reference.role != Role::Declaration)
                locations.push_back(converter.locationOf(reference.location));
        }
        return toJson(locations);
    };
}

std::vector<lsp::DocumentHighlight> highlights(LanguageServer& server, const lsp::PositionParams& params) {
    using Kind = lsp::DocumentHighlight::Kind;
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return {};
    const SourceFile& file = *analysis->file;
    const References found =
        referencesAt(analysis->unit, file, server.documents.offsetOf(file, params.position), nullptr);
    ClientLocations converter(server.documents);
    std::vector<lsp::DocumentHighlight> shown;
    for (const auto& [location, role] : found.places) {
        const Kind kind = role == Role::Declaration ? Kind::Text : role == Role::Write ? Kind::Write : Kind::Read;
        if (location.file == &file)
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
    server.projectRequests.handle<lsp::ReferenceParams>("textDocument/references", {"Finding references"},
                                                        std::bind_front(references, std::ref(server)));
    server.connection.router.request<lsp::PositionParams>("textDocument/documentHighlight",
                                                          std::bind_front(highlights, std::ref(server)));
}

} // namespace glslayout
