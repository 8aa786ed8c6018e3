#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace glslayout {

struct IntegerLiteral {
    std::uint64_t value = 0;
    /// What follows the digits, such as `ul`.
    std::string_view suffix;
};

/// Reads a decimal, octal or hexadecimal integer. Gives nothing for a floating-point literal or an overflow.
std::optional<IntegerLiteral> parseIntegerLiteral(std::string_view text);

} // namespace glslayout
