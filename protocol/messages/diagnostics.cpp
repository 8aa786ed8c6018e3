#include "protocol/messages/diagnostics.hpp"

namespace glslayout::lsp {

void writeJson(JsonWriter& writer, const RelatedInformation& related) {
    writer.object().field("location", related.location).field("message", related.message);
}

void writeJson(JsonWriter& writer, const Diagnostic& diagnostic) {
    writer.object()
        .field("range", diagnostic.range)
        .field("severity", diagnostic.severity)
        .fieldIf(!diagnostic.code.empty(), "code", diagnostic.code)
        .fieldIf(!diagnostic.source.empty(), "source", diagnostic.source)
        .field("message", diagnostic.message)
        .fieldIf(!diagnostic.related.empty(), "relatedInformation", diagnostic.related);
}

void writeJson(JsonWriter& writer, const PublishDiagnosticsParams& params) {
    writer.object()
        .field("uri", params.uri)
        .fieldIf(params.version.has_value(), "version", params.version)
        .field("diagnostics", params.diagnostics);
}

} // namespace glslayout::lsp
