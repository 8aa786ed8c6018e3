#pragma once

// The one place where byte offsets become lines and columns, and back.

#include "analysis/source/line_index.hpp"
#include "protocol/position.hpp"

#include <map>

namespace glslayout {

/// A position past the end of its line, or of the text, means that end.
std::uint32_t offsetOf(std::string_view text, const LineIndex& lines, lsp::Position position,
                       lsp::PositionEncoding encoding);

/// It caches long lines, so use one for a whole list of positions. It must not outlive their files.
class PositionConverter {
public:
    explicit PositionConverter(lsp::PositionEncoding encoding) : encoding_(encoding) {}

    lsp::Position positionOf(const SourceFile& file, std::uint32_t offset);
    lsp::Range rangeOf(const Location& location);

private:
    lsp::PositionEncoding encoding_;
    /// By their first byte.
    std::map<const char*, lsp::LongLine> longLines_;
};

} // namespace glslayout
