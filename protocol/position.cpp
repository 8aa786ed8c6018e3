#include "protocol/position.hpp"

#include "protocol/utf8.hpp"

#include <algorithm>
#include <limits>

namespace glslayout::lsp {
namespace {

struct Place {
    std::size_t offset = 0;
    std::size_t column = 0;
};

/// The last character boundary of `line` that passes neither number of `limit`.
Place advance(std::string_view line, Place limit, PositionEncoding encoding) {
    // Most lines are ASCII, where a byte is a column.
    const std::string_view start = line.substr(0, std::min(limit.offset, limit.column));
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(start, isAscii) - start.begin());
    Place place{plain, plain};
    while (place.offset < line.size()) {
        const std::size_t size = characterSize(line.substr(place.offset));
        const std::size_t units = encoding == PositionEncoding::Utf8 ? size : 1U + (size == 4);
        if (place.offset + size > limit.offset || place.column + units > limit.column)
            break;
        place = {place.offset + size, place.column + units};
    }
    return place;
}

constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

} // namespace

std::uint32_t columnOfOffset(std::string_view line, std::size_t offset, PositionEncoding encoding) {
    return static_cast<std::uint32_t>(advance(line, {.offset = offset, .column = noLimit}, encoding).column);
}

std::size_t offsetOfColumn(std::string_view line, std::uint32_t column, PositionEncoding encoding) {
    return advance(line, {.offset = noLimit, .column = column}, encoding).offset;
}

std::uint32_t LongLine::columnOf(std::size_t offset) {
    const auto markBefore = [&](std::size_t target, const Mark& from) {
        const Place step = advance(line_.substr(from.offset), {target - from.offset, noLimit}, encoding_);
        return Mark{from.offset + step.offset, from.column + static_cast<std::uint32_t>(step.column)};
    };
    const std::size_t index = std::min(offset, line_.size()) / stepBytes;
    while (marks_.size() <= index)
        marks_.push_back(markBefore(marks_.size() * stepBytes, marks_.back()));
    return markBefore(offset, marks_[index]).column;
}

} // namespace glslayout::lsp
