#pragma once

#include "protocol/messages/common.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace glslayout::lsp {

enum class DiagnosticSeverity : std::uint8_t { Error = 1, Warning, Information, Hint };

struct RelatedInformation {
    Location location;
    std::string message;
};

/// Members that are empty are not sent.
struct Diagnostic {
    Range range;
    DiagnosticSeverity severity = DiagnosticSeverity::Error;
    std::string code;
    std::string source;
    std::string message;
    /// Only for a client with `relatedInformation`.
    std::vector<RelatedInformation> related;
};

/// `textDocument/publishDiagnostics`. It replaces the document's previous set.
struct PublishDiagnosticsParams {
    std::string uri;
    std::optional<std::int32_t> version;
    std::vector<Diagnostic> diagnostics;
};

void writeJson(JsonWriter& writer, const RelatedInformation& related);
void writeJson(JsonWriter& writer, const Diagnostic& diagnostic);
void writeJson(JsonWriter& writer, const PublishDiagnosticsParams& params);

} // namespace glslayout::lsp
