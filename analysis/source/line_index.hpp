#pragma once

#include "analysis/source/location.hpp"
#include "analysis/source/shared_text.hpp"

#include <string_view>
#include <vector>

namespace glslayout {

/// Where the lines of a text start. Lines count from 0 and end at `\n`, `\r\n` or a lone `\r`.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    /// Gives the same, but searches only the part in which `text` differs from an earlier version.
    LineIndex(std::string_view text, const LineIndex& earlier, SharedText shared);

    std::uint32_t count() const { return static_cast<std::uint32_t>(starts_.size()); }
    std::uint32_t lineOf(std::uint32_t offset) const;
    /// The line without its end. Past the last line, the empty span at the end of the text.
    Span span(std::uint32_t line) const;

private:
    void addLinesEndingIn(std::size_t begin, std::size_t end);

    std::string_view text_;
    std::vector<std::uint32_t> starts_;
};

} // namespace glslayout
