#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

enum class SymbolKind : std::uint8_t {
    Class = 5,
    Field = 8,
    Interface = 11,
    Function = 12,
    Variable = 13,
    Constant = 14,
    /// Only for a client that takes all kinds.
    Struct = 23,
};

struct DocumentSymbol {
    std::string name;
    std::string detail;
    SymbolKind kind = SymbolKind::Variable;
    Range range;
    Range selectionRange;
    std::vector<DocumentSymbol> children;
};

struct SymbolInformation {
    std::string name;
    SymbolKind kind = SymbolKind::Variable;
    Location location;
    std::string containerName;
};

struct WorkspaceSymbolParams {
    std::string query;
};

void readJson(const Json& json, WorkspaceSymbolParams& params);
void writeJson(JsonWriter& writer, const DocumentSymbol& symbol);
void writeJson(JsonWriter& writer, const SymbolInformation& symbol);

} // namespace glslayout::lsp
