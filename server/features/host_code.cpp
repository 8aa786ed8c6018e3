// `glslayout/export` gives the host code of a block or struct, and code actions have the client ask for it.

#include "analysis/host/host_language.hpp"
#include "analysis/support/format.hpp"
#include "server/features/code_actions.hpp"
#include "server/features/features.hpp"
#include "server/project/host_export.hpp"

#include <algorithm>

namespace glslayout {
namespace {

struct ExportParams : lsp::DocumentParams {
    /// Without one, every block is exported.
    std::optional<std::string> name;
    std::string language;
    std::optional<bool> assertions;
};

void readJson(const Json& json, ExportParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("name", params.name);
    json.get("language", params.language);
    json.get("assertions", params.assertions);
}

void writeJson(JsonWriter& writer, const ExportParams& params) {
    writer.object()
        .field("textDocument", objectWith("uri", params.uri))
        .field("name", params.name)
        .field("language", params.language)
        .field("assertions", params.assertions);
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
        return [text = exportFile(*analysis, options), id = options.language->name](JsonWriter& writer) {
            writer.object().field("text", text).field("languageId", id);
        };
    } catch (const ExportRefusal& refusal) {
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, format("Cannot export: {}", refusal.what()));
    }
}

/// The block or struct whose name is declared within `span`, if it can be exported.
const Record* exportableAt(const Analysis& analysis, Span span) {
    const Unit& unit = *analysis.unit;
    for (const Record* record : unit.globals.records) {
        const Location name = unit.stream.locate(record->token);
        if (name.file != analysis.file || !name.span.touches(span))
            continue;
        const std::span<const RecordLayout* const> layouts = unit.packingsOf(*record);
        if (!layouts.empty() &&
            std::ranges::all_of(layouts, [](const RecordLayout* layout) { return layout->cause.empty(); }))
            return record;
    }
    return nullptr;
}

} // namespace

void addHostCodeActions(CodeActionRequest& request) {
    const Record* record = request.hasClientCommands ? exportableAt(request.analysis, request.span) : nullptr;
    if (!record)
        return;
    for (const auto& [verb, command] :
         {std::pair("Copy", "glslayout.copyHostCode"), {"Open", "glslayout.openHostCode"}}) {
        for (const HostLanguage* language : hostLanguages) {
            for (const bool isAssertions : {false, true}) {
                const ExportParams exported{
                    {request.params.uri}, std::string(record->name), std::string(language->name), isAssertions};
                const std::string title = format("{} {} {} for `{}`", verb, language->title,
                                                 isAssertions ? "assertions" : "struct", record->name);
                request.actions.push_back({.title = title,
                                           .kind = std::string(hostCodeKind),
                                           .command = lsp::Command{title, command, toJson(std::vector{exported})}});
            }
        }
    }
}

void addHostCode(LanguageServer& server) {
    server.connection.router.request<ExportParams>(
        "glslayout/export", [&server](const ExportParams& params) { return exportCode(server, params); });
}

} // namespace glslayout
