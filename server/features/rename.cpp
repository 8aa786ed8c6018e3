#include "analysis/rename/rename.hpp"

#include "protocol/messages/code_action.hpp"
#include "protocol/messages/rename.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/project_codebase.hpp"

namespace glslayout {
namespace {

/// Editors show the message of an error.
template <typename Result>
Result unlessRefused(std::variant<Result, RenameRefusal> outcome) {
    if (const auto* refusal = std::get_if<RenameRefusal>(&outcome))
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, refusal->reason);
    return std::get<Result>(std::move(outcome));
}

ProjectRequests::Work prepare(LanguageServer& server, const lsp::PositionParams& params) {
    return [params, analysis = server.documents.analysisAt(params.uri, params.position)](Snapshot& snapshot,
                                                                                         const ClientFiles& files) {
        if (!analysis)
            return toJson(nullptr);
        ProjectCodebase codebase(snapshot, analysis->shader);
        const SourceFile& file = *analysis->file;
        const Span name =
            unlessRefused(prepareRename(analysis->unit, file, files.offsetOf(file, params.position), codebase));
        return toJson(ClientLocations(files).rangeOf({&file, name}));
    };
}

ProjectRequests::Work renameSymbol(LanguageServer& server, const lsp::RenameParams& params) {
    const AnalysisPtr shown = server.documents.analysisAt(params.uri, params.position);
    if (!shown && !params.renamesHostCode)
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
    return [params, shown, &project = server.project,
            isVersioned = server.client.documentChanges](Snapshot& snapshot, const ClientFiles& files) {
        // A shader that the index has missed would be left broken.
        project.refreshIndexes(Project::Refresh::AndWait);
        // Only a finished index shows that no shader includes a header.
        const AnalysisPtr analysis =
            shown ? shown : std::make_shared<const Analysis>(analyseFile(snapshot, ClientFiles::pathOf(params.uri)));
        if (!analysis->unit)
            return toJson(nullptr);
        ProjectCodebase codebase(snapshot, analysis->shader);
        const SourceFile& file = *analysis->file;
        const Renaming renaming =
            unlessRefused(renameAt(analysis->unit, file, files.offsetOf(file, params.position), params.newName,
                                   codebase, params.renamesHostCode ? HostCode::IsRenamedToo : HostCode::IsLeft));
        ClientLocations converter(files);
        lsp::WorkspaceEdit edit{.isVersioned = isVersioned};
        for (const Location& place : renaming.places)
            converter.addEdit(edit, place, params.newName);
        return toJson(edit);
    };
}

} // namespace

void addRename(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        result.providersWithOptions["renameProvider"] =
            server.client.prepareRename ? R"({"prepareProvider":true})" : "true";
    });
    ProjectRequests& requests = server.projectRequests;
    requests.handle<lsp::PositionParams>("textDocument/prepareRename", {"Checking the rename"},
                                         std::bind_front(prepare, std::ref(server)));
    requests.handle<lsp::RenameParams>("textDocument/rename",
                                       {.title = "Renaming", .isTriedOnLoop = false, .editsFiles = true},
                                       std::bind_front(renameSymbol, std::ref(server)));
}

} // namespace glslayout
