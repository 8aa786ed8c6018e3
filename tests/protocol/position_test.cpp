#include "protocol/position.hpp"
#include "tests/support/catch.hpp"

using namespace glslayout::lsp;
using enum PositionEncoding;

namespace {
// Characters of 1, 2, 3, 4 and 1 bytes.
constexpr std::string_view mixed = "aé€😀z";
} // namespace

TEST_CASE("UTF-16 columns count code units") {
    const auto [offset, column] =
        GENERATE(table<std::size_t, std::uint32_t>({{0, 0}, {1, 1}, {3, 2}, {6, 3}, {10, 5}, {11, 6}}));
    CHECK(columnOfOffset(mixed, offset, Utf16) == column);
    CHECK(offsetOfColumn(mixed, column, Utf16) == offset);
    CHECK(columnOfOffset(mixed, offset, Utf8) == offset);
    CHECK(offsetOfColumn(mixed, offset, Utf8) == offset);
}

TEST_CASE("a place past the line's end clamps to it") {
    CHECK(offsetOfColumn(mixed, 4000000000, Utf16) == 11);
    CHECK(offsetOfColumn(mixed, 12, Utf8) == 11);
    CHECK(columnOfOffset(mixed, 99, Utf16) == 6);
    CHECK(offsetOfColumn("", 1, Utf16) == 0);
}

TEST_CASE("a place within a character moves to its start") {
    CHECK(offsetOfColumn(mixed, 4, Utf16) == 6);
    CHECK(offsetOfColumn(mixed, 2, Utf8) == 1);
    CHECK(columnOfOffset(mixed, 9, Utf16) == 3);
}

TEST_CASE("each byte of invalid UTF-8 is one column") {
    CHECK(columnOfOffset("caf\xe9 x", 5, Utf16) == 5);
    CHECK(columnOfOffset("\x80\xff\xf0\x9f", 4, Utf16) == 4);
    CHECK(offsetOfColumn("\xe9é!", 2, Utf16) == 3);
}

TEST_CASE("a long line gives the same columns, in whatever order it is asked") {
    const PositionEncoding encoding = GENERATE(Utf8, Utf16);
    std::string text;
    while (text.size() < 12 * LongLine::stepBytes)
        text.append(mixed).append("\xf0\x9f");
    LongLine line(text, encoding);
    for (std::size_t step = 0; step < text.size() + 300; ++step) {
        const std::size_t offset = step * 1009 % (text.size() + 300);
        CHECK(line.columnOf(offset) == columnOfOffset(text, offset, encoding));
    }
}
