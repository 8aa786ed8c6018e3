#pragma once

// The one place where byte offsets become lines and columns, and back.

#include "analysis/source/line_index.hpp"
#include "protocol/position.hpp"

namespace glslayout {

/// A position past the end of its line, or of the text, means that end.
std::uint32_t offsetOf(std::string_view text, const LineIndex& lines, lsp::Position position,
                       lsp::PositionEncoding encoding);
lsp::Position positionOf(const SourceFile& file, std::uint32_t offset, lsp::PositionEncoding encoding);
lsp::Range rangeOf(const Location& location, lsp::PositionEncoding encoding);

} // namespace glslayout
