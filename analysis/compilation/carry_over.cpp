#include "analysis/compilation/carry_over.hpp"

namespace glslayout {
namespace {

std::optional<Span> moveSpan(const Location& location, const SourceFile& file) {
    const LineIndex& lines = location.file->lines();
    const std::string_view before = location.file->text();
    const std::string_view after = file.text();
    const Span span = location.span;
    if (after.starts_with(before.substr(0, lines.span(lines.lineOf(span.end)).end + 1)))
        return span;
    const std::uint32_t lineStart = lines.span(lines.lineOf(span.begin)).begin;
    if (lineStart == 0 || !after.ends_with(before.substr(lineStart - 1)))
        return std::nullopt;
    // Unsigned arithmetic wraps, so this serves a text that has shrunk too.
    const auto growth = static_cast<std::uint32_t>(after.size() - before.size());
    return Span{span.begin + growth, span.end + growth};
}

} // namespace

std::vector<Finding> carryOver(std::span<const Finding> earlier, const Unit& unit) {
    std::vector<Finding> moved;
    for (const Finding& finding : earlier) {
        const SourceFile* file = unit.stream.findFile(finding.location.file->path());
        if (const std::optional<Span> span = file ? moveSpan(finding.location, *file) : std::nullopt)
            moved.push_back({.location = {file, *span},
                             .message = finding.message,
                             .severity = finding.severity,
                             .rule = finding.rule});
    }
    return moved;
}

} // namespace glslayout
