#pragma once

#include "protocol/messages/capabilities.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/diagnostics.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glslayout::lsp {

struct TextEdit {
    Range range;
    std::string newText;
};

struct DocumentEdit {
    std::string uri;
    /// Nothing, for a file that is not open.
    std::optional<std::int32_t> version;
    /// All refer to the original text, and none overlap. Insertions at one place keep this order.
    std::vector<TextEdit> edits;
    /// The client creates the file first. That needs `createFiles`.
    bool isNew = false;
};

struct WorkspaceEdit {
    /// At most one for each document.
    std::vector<DocumentEdit> documents;
    /// Sends `documentChanges` in place of `changes`, so that the client refuses edits to a newer text.
    bool isVersioned = false;
};

/// `workspace/applyEdit`.
struct ApplyEditParams {
    std::string label;
    WorkspaceEdit edit;
};

struct ApplyEditResult {
    bool applied = false;
};

/// The diagnostics that the client sends along are left out: they may be stale, so work from the range.
struct CodeActionParams : RangeParams {
    /// Empty for every kind.
    std::vector<std::string> only;

    /// Whether `only` admits `kind`. "refactor" admits "refactor.rewrite".
    bool wants(std::string_view kind) const;
};

struct CodeAction {
    std::string title;
    std::string kind;
    std::vector<Diagnostic> diagnostics;
    bool isPreferred = false;
    WorkspaceEdit edit;
    /// It runs after the edit, if there is one.
    std::optional<Command> command;
    /// Why it cannot be applied. Only for a client with `disabledCodeActions`.
    std::string disabledReason;
};

/// Chooses the forms that the client has declared support for.
void fitToClient(CodeAction& action, const ClientCapabilities& client);

void readJson(const Json& json, CodeActionParams& params);
void readJson(const Json& json, ApplyEditResult& result);
void writeJson(JsonWriter& writer, const CodeActionParams& params);
void writeJson(JsonWriter& writer, const ApplyEditParams& params);
void writeJson(JsonWriter& writer, const TextEdit& edit);
void writeJson(JsonWriter& writer, const DocumentEdit& document);
void writeJson(JsonWriter& writer, const WorkspaceEdit& edit);
void writeJson(JsonWriter& writer, const CodeAction& action);

} // namespace glslayout::lsp
