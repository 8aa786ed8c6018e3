#include "server/lsp/diagnostic_report.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {

void ReportBuilder::add(std::span<const Finding> findings) {
    for (const Finding& finding : findings) {
        FileReport& file = reportOn(finding.location.file->path());
        if (file.version || finding.needsAttention())
            file.diagnostics.push_back(toDiagnostic(finding, converter_, client_));
        if (shader_.unit && (finding.severity == Severity::Error || finding.unchecked != Unchecked::Nothing))
            markIncludes(finding);
    }
}

FileReport& ReportBuilder::reportOn(const std::string& path) {
    const auto [entry, isNew] = report.try_emplace(path);
    if (isNew)
        entry->second.version = files_.versionOf(path);
    return entry->second;
}

void ReportBuilder::markIncludes(const Finding& finding) {
    const TokenStream& stream = shader_.unit->stream;
    const SourceFile& header = *finding.location.file;
    if (header.path() == stream.root().path() || !markedHeaders_.insert(&header).second)
        return;
    if (!includes_)
        includes_.emplace(stream);
    for (const Include* include : includes_->includesLeadingTo(header)) {
        // The preamble is no file that a user could open.
        const bool isInPreamble = include->location.file == stream.preamble.get();
        const Location place =
            isInPreamble ? Location{&stream.root(), stream.root().lines().span(0)} : include->location;
        if (!files_.versionOf(place.file->path()) || !marks_.insert(include).second)
            continue;
        const Finding mark{.location = place,
                           .message = format("in {}: {}", header.name(), finding.message),
                           .related = {{finding.location, finding.message}},
                           .severity = finding.severity,
                           .rule = finding.rule};
        reportOn(place.file->path()).diagnostics.push_back(toDiagnostic(mark, converter_, client_));
    }
}

lsp::Diagnostic toDiagnostic(const Finding& finding, ClientLocations& converter,
                             const lsp::ClientCapabilities& client) {
    lsp::Diagnostic diagnostic{
        .range = converter.rangeOf(finding.location),
        .severity = static_cast<lsp::DiagnosticSeverity>(static_cast<int>(*finding.severity) + 1),
        .code = std::string(finding.rule),
        .source = "glslayout",
        .message = finding.message,
    };
    if (client.relatedInformation) {
        for (const Note& note : finding.related)
            diagnostic.related.push_back({converter.locationOf(note.location), note.message});
    }
    return diagnostic;
}

} // namespace glslayout
