// `glslayout/status` says what was inferred for a file and why; `glslayout/select` overrides it.

#include "analysis/dialects/dialect.hpp"
#include "analysis/support/format.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/readers.hpp"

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
        const Shader& shader = *analysis->shader;
        if (Snapshot snapshot = server.documents.snapshot(); analysis->isThroughIncluder()) {
            for (const std::string& path : shadersIncluding(snapshot, analysis->file->path()))
                includers.push_back(server.documents.uriOf(path));
        }
        writer.object()
            .field("stage", nameOf(unit.target().stage))
            .field("stageReason", unit.stageReason)
            .field("target", nameOf(unit.target().env))
            .field("targetReason", unit.envReason)
            .field("dialect", unlessEmpty(std::string(shader.section().dialect ? shader.section().dialect->name : "")))
            .field("dialectReason", unlessEmpty(shader.section().dialectReason))
            .field("version", unit.target().version)
            .field("inferredIncludeDirectories", shader.inferredIncludeDirectories)
            .field("inferredDefines", shader.inferredDefines())
            .field("config", unlessEmpty(shader.configuration.path))
            .field("includer",
                   unlessEmpty(analysis->isThroughIncluder() ? server.documents.uriOf(unit.stream.root().path()) : ""))
            .field("includers", includers)
            .field("variant", unlessEmpty(shader.id.variant))
            .field("variants", shader.variants);
    };
}

void select(LanguageServer& server, const SelectParams& params) {
    Document* document = server.documents.find(Documents::pathOf(params.uri));
    if (!document)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("{} is not open", params.uri));
    UserChoice choice = server.documents.snapshot().settings().choiceFor(document->path);
    const auto choose = [](const std::optional<std::string>& given, auto parse, auto& chosen,
                           std::string_view choices) {
        if (!given)
            return;
        chosen = parse(*given);
        if (!chosen && !given->empty())
            throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("expected {}", choices));
    };
    choose(params.stage, parseStage, choice.stage, stageChoices);
    choose(params.target, parseTargetEnv, choice.env, targetEnvChoices);
    if (params.includer)
        choice.includer = Documents::pathOf(*params.includer);
    choice.variant = params.variant.value_or(choice.variant);
    server.project.setChoice(document->path, std::move(choice));
    server.documents.noteActivity(document->path);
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
    using Summary = std::tuple<Target, std::string, std::string, std::vector<std::string>, const EngineDialect*>;
    server.onAnalysed.emplace_back([&server,
                                    told = std::map<std::string, Summary>()](const Document& document) mutable {
        const Analysis& analysis = *document.analysis;
        const Summary summary = analysis.unit ? Summary{analysis.unit->target(), analysis.unit->stream.root().path(),
                                                        analysis.shader->id.variant, analysis.shader->variants,
                                                        analysis.shader->section().dialect}
                                              : Summary{};
        std::erase_if(told, [&](const auto& entry) { return !server.documents.find(entry.first); });
        if (server.hasClientCommands && std::exchange(told[document.path], summary) != summary)
            server.connection.notify("glslayout/statusChanged",
                                     objectWith("uri", server.documents.uriOf(document.path)));
    });
}

} // namespace glslayout
