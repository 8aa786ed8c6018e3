// `glslayout/status` says what was inferred for a file and why; `glslayout/select` overrides it.

#include "analysis/dialects/dialect.hpp"
#include "analysis/support/format.hpp"
#include "server/features/features.hpp"
#include "server/log.hpp"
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

/// `includers` may take a search, so the caller says whether to list them.
auto statusOf(LanguageServer& server, AnalysisPtr analysis, bool listsIncluders = true) {
    return [&server, analysis = std::move(analysis), listsIncluders](JsonWriter& writer) {
        if (!analysis || !analysis->unit) {
            writer.value(nullptr);
            return;
        }
        const Unit& unit = *analysis->unit;
        std::vector<std::string> includers;
        const Shader& shader = *analysis->shader;
        if (listsIncluders && analysis->isThroughIncluder()) {
            Snapshot snapshot = server.documents.snapshot();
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

/// A choice belongs to a path, whether or not its file is open.
void select(LanguageServer& server, const SelectParams& params) {
    const std::string path = Documents::pathOf(params.uri);
    UserChoice choice = server.documents.snapshot().settings().choiceFor(path);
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
    server.project.setChoice(path, std::move(choice));
    if (server.documents.find(path))
        server.documents.noteActivity(path);
}

/// Those that the client has kept from an earlier session, whose version may have had other names.
void restoreChoices(LanguageServer& server) {
    const Json choices = server.initializationOptions["choices"];
    for (const Json& choice : choices.kind() == Json::Kind::Array ? choices.elements() : std::vector<Json>()) {
        try {
            select(server, lsp::readParams<SelectParams>(choice));
        } catch (const lsp::RpcError& error) {
            log(LogLevel::Warning, "the choice {} is ignored: {}", choice.dump(), error.what());
        }
    }
}

} // namespace

void addStatus(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult&) { restoreChoices(server); });
    lsp::Router& router = server.connection.router;
    router.request<lsp::DocumentParams>("glslayout/status", [&server](const lsp::DocumentParams& params) {
        return statusOf(server, server.documents.analysisOf(params.uri));
    });
    router.request<SelectParams>("glslayout/select", [&server](const SelectParams& params) {
        select(server, params);
        return statusOf(server, server.documents.analysisOf(params.uri));
    });

    // Only our own clients have a status to keep in step.
    server.onAnalysed.emplace_back(
        [&server, told = std::map<std::string, std::string>()](const Document& document) mutable {
            if (!server.hasClientCommands)
                return;
            const std::string status = toJson(statusOf(server, document.analysis, false));
            std::erase_if(told, [&](const auto& entry) { return !server.documents.find(entry.first); });
            if (std::exchange(told.try_emplace(document.path, "null").first->second, status) != status)
                server.connection.notify("glslayout/statusChanged",
                                         objectWith("uri", server.documents.uriOf(document.path)));
        });
}

} // namespace glslayout
