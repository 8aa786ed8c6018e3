#include "server/render/diagnostic.hpp"

#include "analysis/support/format.hpp"
#include "protocol/json/json_writer.hpp"
#include "server/escape_controls.hpp"

#include <array>

namespace glslayout {
namespace {

ReportedRange placeOf(const Location& location, std::string name, PositionConverter& positions) {
    const lsp::Range range = positions.rangeOf(location);
    return {std::move(name), range.start.line + 1, range.start.character + 1, range.end.line + 1,
            range.end.character + 1};
}

/// Source text as it is safe to print: tabs as spaces, and control characters spelled out.
std::string printable(std::string_view text) {
    std::string spaced;
    for (const char character : text)
        spaced += character == '\t' ? std::string_view("    ") : std::string_view(&character, 1);
    return escapeControls(spaced);
}

/// The width in terminal cells, where an East Asian character takes two. It is measured by how much fmt pads the text.
std::uint32_t widthOf(std::string_view text) {
    const std::string shown = printable(text);
    const std::size_t padding = format("{:{}}", shown, shown.size()).size() - shown.size();
    return static_cast<std::uint32_t>(shown.size() - padding);
}

std::string positionText(const ReportedRange& place) {
    return format("{}:{}:{}:", escapeControls(place.file), place.line, place.column);
}

JsonWriter::Object& addPlace(JsonWriter::Object&& object, const ReportedRange& place) {
    return object.field("file", place.file)
        .field("line", place.line)
        .field("column", place.column)
        .field("end_line", place.endLine)
        .field("end_column", place.endColumn);
}

} // namespace

Diagnostic toDiagnostic(const Finding& finding, PositionConverter& positions,
                        const std::function<std::string(const std::string&)>& nameOf) {
    // Generated code can have lines of any length.
    constexpr std::uint32_t contextBytes = 200;
    const SourceFile& file = *finding.location.file;
    const Span span = finding.location.span;
    Span line = file.lines().span(file.lines().lineOf(span.begin));
    const std::uint32_t begin = std::min(span.begin, line.end);
    line = {std::max(line.begin + contextBytes, begin) - contextBytes, std::min(line.end, begin + contextBytes)};

    Diagnostic diagnostic{
        .place = placeOf(finding.location, nameOf(file.path()), positions),
        .rule = std::string(finding.rule),
        .message = finding.message,
        .severity = *finding.severity,
        .sourceLine = std::string(file.text(line)),
        .marked = {begin - line.begin, std::min(span.end, line.end) - line.begin},
    };
    for (const Note& note : finding.related)
        diagnostic.related.emplace_back(placeOf(note.location, nameOf(note.location.file->path()), positions),
                                        note.message);
    return diagnostic;
}

std::string diagnosticText(const Diagnostic& diagnostic, bool isColoured) {
    static constexpr auto colours = std::to_array<std::string_view>({"1;31", "1;35", "1;34", "1;36"});
    const auto paint = [&](std::string_view colour, const std::string& text) {
        return isColoured ? format("\x1b[{}m{}\x1b[0m", colour, text) : text;
    };
    const std::string_view colour = colours[static_cast<std::size_t>(diagnostic.severity)];
    const std::string_view line = diagnostic.sourceLine;
    const std::uint32_t markedWidth = widthOf(line.substr(diagnostic.marked.begin, diagnostic.marked.size()));

    std::string text = format("{} {} {} [{}]\n", paint("1", positionText(diagnostic.place)),
                              paint(colour, format("{}:", nameOf(diagnostic.severity))),
                              escapeControls(diagnostic.message), diagnostic.rule);
    append(text, "{:>5} | {}\n", diagnostic.place.line, printable(line));
    append(text, "{:>{}} | {}{}\n", "", std::max<std::size_t>(5, std::to_string(diagnostic.place.line).size()),
           std::string(widthOf(line.substr(0, diagnostic.marked.begin)), ' '),
           paint(colour, '^' + std::string(std::max(markedWidth, 1U) - 1, '~')));
    for (const auto& [place, message] : diagnostic.related)
        append(text, "{} note: {}\n", paint("1", positionText(place)), escapeControls(message));
    return text;
}

std::string diagnosticsJson(std::span<const Diagnostic> diagnostics, const std::vector<std::string>& notCompiled) {
    JsonWriter json;
    const auto writeOne = [&](const Diagnostic& diagnostic) {
        addPlace(json.object(), diagnostic.place)
            .field("severity", nameOf(diagnostic.severity))
            .field("rule", diagnostic.rule)
            .field("message", diagnostic.message)
            .field("related", [&](JsonWriter&) {
                json.array(diagnostic.related, [&](const auto& note) {
                    addPlace(json.object(), note.first).field("message", note.second);
                });
            });
    };
    json.object()
        .field("diagnostics", [&](JsonWriter&) { json.array(diagnostics, writeOne); })
        .fieldIf(!notCompiled.empty(), "not_compiled", notCompiled);
    return json.take() + '\n';
}

} // namespace glslayout
