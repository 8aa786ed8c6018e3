#include "analysis/queries/signature_help.hpp"

#include "protocol/messages/signature_help.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

std::optional<lsp::SignatureHelp> signatureHelp(LanguageServer& server, const lsp::PositionParams& params) {
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return std::nullopt;
    const SourceFile& file = *analysis->file;
    std::optional<SignatureHelp> found =
        signatureHelpAt(*analysis->unit, file, server.documents.offsetOf(file, params.position));
    if (!found)
        return std::nullopt;
    lsp::SignatureHelp help{.activeSignature = found->activeSignature, .activeParameter = found->activeParameter};
    for (Signature& signature : found->signatures)
        help.signatures.push_back(
            {signature.label(), std::move(signature.documentation), std::move(signature.parameters)});
    return help;
}

} // namespace

void addSignatureHelp(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providersWithOptions["signatureHelpProvider"] = R"({"triggerCharacters":["(",","]})";
    });
    server.connection.router.request<lsp::PositionParams>("textDocument/signatureHelp",
                                                          std::bind_front(signatureHelp, std::ref(server)));
}

} // namespace glslayout
