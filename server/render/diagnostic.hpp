#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/source/source_file.hpp"
#include "server/render/position_converter.hpp"

namespace glslayout {

/// A source range as it is printed. Lines and columns start at 1, and columns count UTF-16 code units.
struct ReportedRange {
    std::string file;
    std::uint32_t line = 1;
    std::uint32_t column = 1;
    std::uint32_t endLine = 1;
    std::uint32_t endColumn = 1;

    auto operator<=>(const ReportedRange&) const = default;
};

/// A finding as the command line reports it. It needs no unit, so a whole project's can be kept and sorted.
struct Diagnostic {
    ReportedRange place;
    std::string rule;
    std::string message;
    Severity severity = Severity::Error;
    std::vector<std::pair<ReportedRange, std::string>> related;
    /// The line that it starts on, and the bytes of that line that it is about.
    std::string sourceLine;
    Span marked;
};

/// `positions` count in UTF-16, and `nameOf` gives the name to print for a file's path.
Diagnostic toDiagnostic(const Finding& finding, PositionConverter& positions,
                        const std::function<std::string(const std::string&)>& nameOf);

/// `file:line:column: severity: message [rule]`, with the source line, a caret and any notes.
std::string diagnosticText(const Diagnostic& diagnostic, bool isColoured);
std::string diagnosticsJson(std::span<const Diagnostic> diagnostics, const std::vector<std::string>& notCompiled);
/// A SARIF 2.1.0 log.
std::string diagnosticsSarif(std::span<const Diagnostic> diagnostics);

} // namespace glslayout
