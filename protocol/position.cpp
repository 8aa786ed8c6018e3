#include "protocol/position.hpp"

#include "protocol/utf8.hpp"

#include <algorithm>
#include <limits>

namespace glslayout::lsp {
namespace {

/// It takes a block at a time, since a generated line can hold thousands of positions.
std::size_t asciiPrefixSize(std::string_view text) {
    constexpr std::size_t blockSize = 256;
    constexpr unsigned char highBit = 0x80;
    std::size_t size = 0;
    for (; text.size() - size >= blockSize; size += blockSize) {
        unsigned char bits = 0;
        for (std::size_t i = 0; i < blockSize; ++i)
            bits |= static_cast<unsigned char>(text[size + i]);
        if (bits >= highBit)
            break;
    }
    while (size < text.size() && static_cast<unsigned char>(text[size]) < highBit)
        ++size;
    return size;
}

struct Place {
    std::size_t offset = 0;
    std::size_t column = 0;
};

/// The last character boundary of `line` that passes neither number of `limit`.
Place advance(std::string_view line, Place limit, PositionEncoding encoding) {
    // Most lines are ASCII, where a byte is a column.
    const std::string_view start = line.substr(0, std::min(limit.offset, limit.column));
    const std::size_t plain = asciiPrefixSize(start);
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

} // namespace glslayout::lsp
