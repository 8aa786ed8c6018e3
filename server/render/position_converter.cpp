#include "server/render/position_converter.hpp"

#include "analysis/source/source_file.hpp"

namespace glslayout {

std::uint32_t offsetOf(std::string_view text, const LineIndex& lines, lsp::Position position,
                       lsp::PositionEncoding encoding) {
    const Span line = lines.span(position.line);
    return line.begin + static_cast<std::uint32_t>(
                            lsp::offsetOfColumn(text.substr(line.begin, line.size()), position.character, encoding));
}

lsp::Position PositionConverter::positionOf(const SourceFile& file, std::uint32_t offset) {
    const std::uint32_t line = file.lines().lineOf(offset);
    const Span span = file.lines().span(line);
    const std::string_view text = file.text(span);
    if (offset - span.begin <= lsp::LongLine::stepBytes)
        return {line, lsp::columnOfOffset(text, offset - span.begin, encoding_)};
    return {line, longLines_.try_emplace(text.data(), text, encoding_).first->second.columnOf(offset - span.begin)};
}

lsp::Range PositionConverter::rangeOf(const Location& location) {
    return {positionOf(*location.file, location.span.begin), positionOf(*location.file, location.span.end)};
}

} // namespace glslayout
