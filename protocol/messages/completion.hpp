#pragma once

#include "protocol/messages/code_action.hpp"

namespace glslayout::lsp {

struct CompletionParams : PositionParams {
    /// The character whose typing led to the request. Empty where the user asked, or began a word.
    std::string triggerCharacter;
};

struct CompletionItem {
    /// Of those that every client knows.
    enum class Kind : std::uint8_t {
        Function = 3,
        Field = 5,
        Variable,
        Class,
        Interface,
        Value = 12,
        Keyword = 14,
        File = 17
    };

    std::string label;
    Kind kind = Kind::Variable;
    std::string detail;
    /// Plain text.
    std::string documentation;
    std::string sortText;
    /// Without one, the label replaces the word at the cursor.
    std::optional<TextEdit> textEdit;
    std::vector<TextEdit> additionalTextEdits;
};

struct CompletionList {
    bool isIncomplete = false;
    std::vector<CompletionItem> items;
};

inline void readJson(const Json& json, CompletionParams& params) {
    readJson(json, static_cast<PositionParams&>(params));
    json["context"].getIfPresent("triggerCharacter", params.triggerCharacter);
}

inline void writeJson(JsonWriter& writer, const CompletionItem& item) {
    writer.object()
        .field("label", item.label)
        .field("kind", item.kind)
        .fieldIf(!item.detail.empty(), "detail", item.detail)
        .fieldIf(!item.documentation.empty(), "documentation", item.documentation)
        .field("sortText", item.sortText)
        .fieldIf(item.textEdit.has_value(), "textEdit", item.textEdit)
        .fieldIf(!item.additionalTextEdits.empty(), "additionalTextEdits", item.additionalTextEdits);
}

inline void writeJson(JsonWriter& writer, const CompletionList& list) {
    writer.object().field("isIncomplete", list.isIncomplete).field("items", list.items);
}

} // namespace glslayout::lsp
