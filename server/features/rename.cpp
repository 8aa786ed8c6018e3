#include "analysis/rename/rename.hpp"

#include "protocol/messages/code_action.hpp"
#include "protocol/messages/rename.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/lsp/workspace_codebase.hpp"

namespace glslayout {
namespace {

/// Editors show the message of an error.
template <typename Result>
Result unlessRefused(std::variant<Result, RenameRefusal> outcome) {
    if (const auto* refusal = std::get_if<RenameRefusal>(&outcome))
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, refusal->reason);
    return std::get<Result>(std::move(outcome));
}

std::optional<lsp::Range> prepare(LanguageServer& server, const lsp::PositionParams& params) {
    const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
    if (!analysis)
        return std::nullopt;
    WorkspaceCodebase codebase(server.workspace, server.documents, WorkspaceCodebase::Purpose::Reading);
    const SourceFile& file = *analysis->file;
    const std::uint32_t offset = server.documents.offsetOf(file, params.position);
    return ClientLocations(server.documents)
        .rangeOf({&file, unlessRefused(prepareRename(analysis->unit, file, offset, codebase))});
}

lsp::WorkspaceEdit renameSymbol(LanguageServer& server, const lsp::RenameParams& params) {
    Documents& documents = server.documents;
    WorkspaceCodebase codebase(server.workspace, documents, WorkspaceCodebase::Purpose::Editing);
    const AnalysisPtr analysis = documents.analysisOf(params.uri);
    if (!analysis)
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
    const std::uint32_t offset = documents.offsetOf(*analysis->file, params.position);
    const Renaming renaming =
        unlessRefused(renameAt(analysis->unit, *analysis->file, offset, params.newName, codebase));

    ClientLocations converter(documents);
    lsp::WorkspaceEdit edit{.isVersioned = server.client.documentChanges};
    for (const Location& place : renaming.places)
        converter.addEdit(edit, place, params.newName);
    return edit;
}

} // namespace

void addRename(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        result.providersWithOptions["renameProvider"] =
            server.client.prepareRename ? R"({"prepareProvider":true})" : "true";
    });
    lsp::Router& router = server.connection.router;
    router.request<lsp::PositionParams>("textDocument/prepareRename", std::bind_front(prepare, std::ref(server)));
    router.request<lsp::RenameParams>("textDocument/rename", std::bind_front(renameSymbol, std::ref(server)));
}

} // namespace glslayout
