#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct CompletionItem {
    /// Of those that every client knows.
    enum class Kind : std::uint8_t { Function = 3, Field = 5, Variable, Class, Interface, Value = 12, Keyword = 14 };

    std::string label;
    Kind kind = Kind::Variable;
    std::string detail;
    std::string sortText;
};

struct CompletionList {
    bool isIncomplete = false;
    std::vector<CompletionItem> items;
};

inline void writeJson(JsonWriter& writer, const CompletionItem& item) {
    writer.object()
        .field("label", item.label)
        .field("kind", item.kind)
        .fieldIf(!item.detail.empty(), "detail", item.detail)
        .field("sortText", item.sortText);
}

inline void writeJson(JsonWriter& writer, const CompletionList& list) {
    writer.object().field("isIncomplete", list.isIncomplete).field("items", list.items);
}

} // namespace glslayout::lsp
