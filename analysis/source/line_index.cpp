#include "analysis/source/line_index.hpp"

#include <algorithm>

namespace glslayout {

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0} {
    // One search for each kind of line end is several times faster than a loop that looks for both.
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        starts_.push_back(static_cast<std::uint32_t>(at + 1));
    const auto afterNewlines = std::ssize(starts_);
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        if (!text.substr(at).starts_with("\r\n"))
            starts_.push_back(static_cast<std::uint32_t>(at + 1));
    }
    std::inplace_merge(starts_.begin(), starts_.begin() + afterNewlines, starts_.end());
}

std::uint32_t LineIndex::lineOf(std::uint32_t offset) const {
    // A search with no branch to mispredict, since a large reply converts thousands of offsets.
    std::uint32_t line = 0;
    for (std::uint32_t span = count(); span > 1; span -= span / 2)
        line += starts_[line + span / 2] <= offset ? span / 2 : 0;
    return line;
}

Span LineIndex::span(std::uint32_t line) const {
    const auto size = static_cast<std::uint32_t>(text_.size());
    if (line >= count())
        return {size, size};
    Span span{starts_[line], line + 1 < count() ? starts_[line + 1] : size};
    while (span.end > span.begin && (text_[span.end - 1] == '\n' || text_[span.end - 1] == '\r'))
        --span.end;
    return span;
}

} // namespace glslayout
