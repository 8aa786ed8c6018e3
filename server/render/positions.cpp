#include "server/render/positions.hpp"

#include "analysis/source/source_file.hpp"

namespace glslayout {

std::uint32_t offsetOf(std::string_view text, const LineIndex& lines, lsp::Position position,
                       lsp::PositionEncoding encoding) {
    const Span line = lines.span(position.line);
    return line.begin + static_cast<std::uint32_t>(
                            lsp::offsetOfColumn(text.substr(line.begin, line.size()), position.character, encoding));
}

lsp::Position positionOf(const SourceFile& file, std::uint32_t offset, lsp::PositionEncoding encoding) {
    const std::uint32_t line = file.lines().lineOf(offset);
    const Span span = file.lines().span(line);
    return {line, lsp::columnOfOffset(file.text(span), offset - span.begin, encoding)};
}

lsp::Range rangeOf(const Location& location, lsp::PositionEncoding encoding) {
    return {positionOf(*location.file, location.span.begin, encoding),
            positionOf(*location.file, location.span.end, encoding)};
}

} // namespace glslayout
