#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace glslayout::lsp {

/// What a column counts: bytes, or UTF-16 code units.
enum class PositionEncoding : std::uint8_t { Utf8, Utf16 };

/// A place in a text. Both numbers start at zero.
struct Position {
    std::uint32_t line = 0;
    std::uint32_t character = 0;

    auto operator<=>(const Position&) const = default;
};

/// The text from `start` up to, and not including, `end`.
struct Range {
    Position start;
    Position end;

    bool operator==(const Range&) const = default;
};

// Both functions take one line without its line ending. They clamp to its end, and move back to the start of a
// character from within it. In UTF-16, a byte that is no part of a valid UTF-8 sequence counts as one unit.

std::uint32_t columnOfOffset(std::string_view line, std::size_t offset, PositionEncoding encoding);
std::size_t offsetOfColumn(std::string_view line, std::uint32_t column, PositionEncoding encoding);

/// `columnOfOffset` for a line that may hold a whole generated shader. It reads the line once, however often it is
/// asked.
class LongLine {
public:
    /// No more than this is read again for each column.
    static constexpr std::size_t stepBytes = 128;

    LongLine(std::string_view line, PositionEncoding encoding) : line_(line), encoding_(encoding) {}

    std::uint32_t columnOf(std::size_t offset);

private:
    struct Mark {
        std::size_t offset = 0;
        std::uint32_t column = 0;
    };

    std::string_view line_;
    PositionEncoding encoding_;
    /// The last start of a character at or before each multiple of `stepBytes`, as far as it has been asked.
    std::vector<Mark> marks_{Mark{}};
};

} // namespace glslayout::lsp
