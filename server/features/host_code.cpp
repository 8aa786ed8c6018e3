// `glslayout/export` gives the host code of a block or struct.

#include "analysis/host/export.hpp"
#include "analysis/host/host_language.hpp"
#include "analysis/support/format.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

struct ExportParams : lsp::DocumentParams {
    /// Without one, every block is exported.
    std::optional<std::string> name;
    std::string language;
    std::optional<bool> assertions;
};

void readJson(const lsp::Json& json, ExportParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("name", params.name);
    json.get("language", params.language);
    json.get("assertions", params.assertions);
}

auto exportCode(LanguageServer& server, const ExportParams& params) {
    ExportOptions options{.language = findHostLanguage(params.language),
                          .assertsOnly = params.assertions.value_or(false)};
    if (!options.language)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("there is no host language `{}`", params.language));
    if (params.name)
        options.names = {*params.name};
    const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
    if (!analysis)
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
    try {
        return [text = exportHostCode(*analysis->unit, options), id = options.language->name](lsp::JsonWriter& writer) {
            writer.object().field("text", text).field("languageId", id);
        };
    } catch (const ExportRefusal& refusal) {
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, format("Cannot export: {}", refusal.what()));
    }
}

} // namespace

void addHostCode(LanguageServer& server) {
    server.connection.router.request<ExportParams>(
        "glslayout/export", [&server](const ExportParams& params) { return exportCode(server, params); });
}

} // namespace glslayout
