#include "analysis/source/line_index.hpp"

#include <algorithm>

namespace glslayout {

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0} {
    addLinesEndingIn(0, text.size());
}

LineIndex::LineIndex(std::string_view text, const LineIndex& earlier, SharedText shared) : text_(text) {
    // Whether a `\r` ends a line depends on the byte after it, so the last shared byte is looked at again.
    const std::size_t changed = std::max<std::size_t>(shared.atStart, 1) - 1;
    const std::vector<std::uint32_t>& known = earlier.starts_;
    starts_.reserve(known.size() + 1);
    starts_.assign(known.begin(), std::ranges::upper_bound(known, changed));
    addLinesEndingIn(changed, text.size() - shared.atEnd);
    const auto moved = starts_.insert(
        starts_.end(), std::ranges::upper_bound(known, earlier.text_.size() - shared.atEnd), known.end());
    // Unsigned arithmetic wraps, so the shift also works when the text has shrunk.
    const auto shift = static_cast<std::uint32_t>(text.size() - earlier.text_.size());
    std::for_each(moved, starts_.end(), [shift](std::uint32_t& start) { start += shift; });
}

void LineIndex::addLinesEndingIn(std::size_t begin, std::size_t end) {
    const std::string_view searched = text_.substr(0, end);
    // One search for each kind of line end is several times faster than a loop that looks for both.
    for (auto at = searched.find('\n', begin); at != std::string_view::npos; at = searched.find('\n', at + 1))
        starts_.push_back(static_cast<std::uint32_t>(at + 1));
    const auto afterNewlines = std::ssize(starts_);
    for (auto at = searched.find('\r', begin); at != std::string_view::npos; at = searched.find('\r', at + 1)) {
        if (!text_.substr(at).starts_with("\r\n"))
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
