// `glslayout/status` says what was inferred for a file and why; `glslayout/select` overrides it.

#include "analysis/support/format.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

/// Whatever is absent stays as it is, and an empty string means automatic.
struct SelectParams : lsp::DocumentParams {
    std::optional<std::string> stage;
    std::optional<std::string> target;
    std::optional<std::string> includer;
    std::optional<std::string> variant;
};

void readJson(const Json& json, SelectParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("stage", params.stage);
    json.get("target", params.target);
    json.get("includer", params.includer);
    json.get("variant", params.variant);
}

std::optional<std::string> unlessEmpty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

auto statusOf(LanguageServer& server, const std::string& uri) {
    return [&server, analysis = server.documents.analysisOf(uri)](JsonWriter& writer) {
        if (!analysis) {
            writer.value(nullptr);
            return;
        }
        const Unit& unit = *analysis->unit;
        std::vector<std::string> includers;
        if (Dependencies unwatched; analysis->isThroughIncluder()) {
            for (const std::string& path : server.workspace.shadersIncluding(analysis->file->path(), unwatched))
                includers.push_back(server.documents.uriOf(path));
        }
        writer.object()
            .field("stage", nameOf(unit.target().stage))
            .field("stageReason", unit.stageReason)
            .field("target", nameOf(unit.target().env))
            .field("targetReason", unit.envReason)
            .field("version", unit.target().version)
            .field("inferredIncludeDirectories", analysis->inferredIncludeDirectories)
            .field("inferredDefines", analysis->inferredDefines())
            .field("config", unlessEmpty(analysis->configuration.path))
            .field("includer",
                   unlessEmpty(analysis->isThroughIncluder() ? server.documents.uriOf(unit.stream.root().path()) : ""))
            .field("includers", includers)
            .field("variant", unlessEmpty(analysis->variant))
            .field("variants", analysis->variants);
    };
}

void select(LanguageServer& server, const SelectParams& params) {
    Document* document = server.documents.find(Documents::pathOf(params.uri));
    if (!document)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("{} is not open", params.uri));
    UserChoice selection = document->selection;
    const auto choose = [](const std::optional<std::string>& given, auto parse, auto& chosen,
                           std::string_view choices) {
        if (!given)
            return;
        chosen = parse(*given);
        if (!chosen && !given->empty())
            throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("expected {}", choices));
    };
    choose(params.stage, parseStage, selection.stage, stageChoices);
    choose(params.target, parseTargetEnv, selection.env, targetEnvChoices);
    if (params.includer)
        selection.includer = Documents::pathOf(*params.includer);
    selection.variant = params.variant.value_or(selection.variant);
    document->selection = std::move(selection);
    document->analysis.reset();
}

} // namespace

void addStatus(LanguageServer& server) {
    lsp::Router& router = server.connection.router;
    router.request<lsp::DocumentParams>(
        "glslayout/status", [&server](const lsp::DocumentParams& params) { return statusOf(server, params.uri); });
    router.request<SelectParams>("glslayout/select", [&server](const SelectParams& params) {
        select(server, params);
        return statusOf(server, params.uri);
    });

    // Only our own clients have a status to keep in step.
    using Summary = std::tuple<Target, std::string, std::string, std::vector<std::string>>;
    server.onAnalysed.emplace_back([&server,
                                    told = std::map<std::string, Summary>()](const Document& document) mutable {
        const Analysis& analysis = *document.analysis;
        const Summary summary = analysis.unit ? Summary{analysis.unit->target(), analysis.unit->stream.root().path(),
                                                        analysis.variant, analysis.variants}
                                              : Summary{};
        std::erase_if(told, [&](const auto& entry) { return !server.documents.find(entry.first); });
        if (server.hasClientCommands && std::exchange(told[document.path], summary) != summary)
            server.connection.notify("glslayout/statusChanged", objectWith("uri", document.uri));
    });
}

} // namespace glslayout
