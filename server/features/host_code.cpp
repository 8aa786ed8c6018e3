// `glslayout/export` gives the host code of a block or struct, and code actions have the client ask for it.

#include "analysis/host/host_language.hpp"
#include "analysis/support/format.hpp"
#include "protocol/messages/window.hpp"
#include "server/features/code_actions.hpp"
#include "server/features/features.hpp"
#include "server/project/host_export.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// One way to write host code.
struct Form {
    const HostLanguage* language = nullptr;
    bool isAssertions = false;

    std::string title() const { return format("{} {}", language->title, isAssertions ? "assertions" : "struct"); }
};

std::vector<Form> allForms() {
    std::vector<Form> forms;
    for (const bool isAssertions : {false, true}) {
        for (const HostLanguage* language : hostLanguages)
            forms.push_back({language, isAssertions});
    }
    return forms;
}

/// It is also a `MessageActionItem`.
void writeJson(JsonWriter& writer, const Form& form) {
    writer.object()
        .field("title", form.title())
        .field("language", form.language->name)
        .field("assertions", form.isAssertions);
}

struct ExportParams : lsp::DocumentParams {
    /// Without one, every block is exported.
    std::optional<std::string> name;
    /// Without one, the user is asked.
    std::optional<std::string> language;
    std::optional<bool> assertions;
    /// Picks the section, since several may have a block of that name.
    std::optional<lsp::Position> position;
};

void readJson(const Json& json, ExportParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("name", params.name);
    json.get("language", params.language);
    json.get("assertions", params.assertions);
    json.get("position", params.position);
}

void sendCode(LanguageServer& server, const ExportParams& params, Form form, const lsp::Reply& reply) {
    ExportOptions options{.language = form.language, .assertsOnly = form.isAssertions};
    if (params.name)
        options.names = {*params.name};
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis) {
        reply.fail(lsp::ErrorCode::RequestFailed, "This file is not a shader");
        return;
    }
    try {
        Snapshot snapshot = server.documents.snapshot();
        const std::vector<Analysis> sections =
            params.position ? std::vector{*analysis} : shadersOf(snapshot, *analysis);
        reply.send([&, text = exportFile(sections, options)](JsonWriter& writer) {
            writer.object().field("text", text).field("languageId", form.language->name);
        });
    } catch (const ExportRefusal& refusal) {
        reply.fail(lsp::ErrorCode::RequestFailed, format("Cannot export: {}", refusal.what()));
    }
}

void askForForm(LanguageServer& server, const ExportParams& params, const lsp::Reply& reply) {
    const auto question = [](JsonWriter& writer) {
        writer.object()
            .field("type", lsp::MessageType::Info)
            .field("message", "Which host code?")
            .field("actions", allForms());
    };
    server.connection.request<Json>(
        "window/showMessageRequest", question, [&server, params, reply](const std::optional<Json>& chosen) {
            const std::vector<Form> forms = allForms();
            const Json title = chosen.value_or(Json())["title"];
            const auto form =
                std::ranges::find(forms, title.kind() == Json::Kind::String ? title.string() : "", &Form::title);
            if (form == forms.end())
                reply.send(nullptr);
            else
                sendCode(server, params, *form, reply);
        });
}

void exportCode(LanguageServer& server, const ExportParams& params, const lsp::Reply& reply) {
    if (!params.language)
        askForForm(server, params, reply);
    else if (const HostLanguage* language = findHostLanguage(*params.language))
        sendCode(server, params, {language, params.assertions.value_or(false)}, reply);
    else
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("there is no host language `{}`", *params.language));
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
    const auto argument = [&](JsonWriter& writer) {
        writer.object()
            .field("textDocument", objectWith("uri", request.params.uri))
            .field("name", record->name)
            .field("position", request.converter.rangeOf({request.analysis.file, request.span}).start)
            .field("forms", allForms());
    };
    for (const auto& [verb, command] :
         {std::pair("Copy", "glslayout.copyHostCode"), {"Open", "glslayout.openHostCode"}}) {
        const std::string title = format("{} host code for `{}`…", verb, record->name);
        request.actions.push_back({.title = title,
                                   .kind = std::string(hostCodeKind),
                                   .command = lsp::Command{title, command, toJson(std::vector{argument})}});
    }
}

void addHostCode(LanguageServer& server) {
    server.connection.router.deferredRequest<ExportParams>("glslayout/export",
                                                           std::bind_front(exportCode, std::ref(server)));
}

} // namespace glslayout
