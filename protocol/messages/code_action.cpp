#include "protocol/messages/code_action.hpp"

#include <algorithm>

namespace glslayout::lsp {

bool CodeActionParams::wants(std::string_view kind) const {
    const auto admits = [&](const std::string& base) {
        return base.empty() || kind == base || (kind.starts_with(base) && kind[base.size()] == '.');
    };
    return only.empty() || std::ranges::any_of(only, admits);
}

void fitToClient(CodeAction& action, const ClientCapabilities& client) {
    action.isPreferred = action.isPreferred && client.preferredCodeActions;
    action.edit.isVersioned = client.documentChanges;
}

void readJson(const Json& json, CodeActionParams& params) {
    readJson(json, static_cast<RangeParams&>(params));
    json["context"].getIfPresent("only", params.only);
}

void readJson(const Json& json, ApplyEditResult& result) {
    json.get("applied", result.applied);
}

void writeJson(JsonWriter& writer, const CodeActionParams& params) {
    writer.object()
        .field("textDocument", objectWith("uri", params.uri))
        .field("range", params.range)
        .field("context", objectWith("only", params.only));
}

void writeJson(JsonWriter& writer, const ApplyEditParams& params) {
    writer.object().field("label", params.label).field("edit", params.edit);
}

void writeJson(JsonWriter& writer, const TextEdit& edit) {
    writer.object().field("range", edit.range).field("newText", edit.newText);
}

void writeJson(JsonWriter& writer, const DocumentEdit& document) {
    if (document.isNew)
        writer.object()
            .field("kind", "create")
            .field("uri", document.uri)
            .field("options", objectWith("ignoreIfExists", true));
    const auto identifier = [&](JsonWriter& inner) {
        inner.object().field("uri", document.uri).field("version", document.version);
    };
    writer.object().field("textDocument", identifier).field("edits", document.edits);
}

void writeJson(JsonWriter& writer, const WorkspaceEdit& edit) {
    const auto editsByUri = [&](JsonWriter& inner) {
        auto changes = inner.object();
        for (const DocumentEdit& document : edit.documents)
            changes.field(document.uri, document.edits);
    };
    if (edit.isVersioned)
        writer.object().field("documentChanges", edit.documents);
    else
        writer.object().field("changes", editsByUri);
}

void writeJson(JsonWriter& writer, const CodeAction& action) {
    writer.object()
        .field("title", action.title)
        .field("kind", action.kind)
        .fieldIf(!action.diagnostics.empty(), "diagnostics", action.diagnostics)
        .fieldIf(action.isPreferred, "isPreferred", true)
        .fieldIf(!action.disabledReason.empty(), "disabled", objectWith("reason", action.disabledReason))
        .fieldIf(!action.edit.documents.empty(), "edit", action.edit)
        .fieldIf(action.command.has_value(), "command", action.command);
}

} // namespace glslayout::lsp
