#include "analysis/source/number.hpp"

#include "analysis/support/text.hpp"

#include <charconv>

namespace glslayout {

std::optional<IntegerLiteral> parseIntegerLiteral(std::string_view text) {
    int base = text.starts_with('0') ? 8 : 10;
    if (equalsIgnoringCase(text.substr(0, 2), "0x")) {
        base = 16;
        text.remove_prefix(2);
    }
    IntegerLiteral literal;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, literal.value, base);
    literal.suffix = {stop, end};
    if (error != std::errc{} || literal.suffix.find_first_not_of("uUlLsS") != std::string_view::npos)
        return std::nullopt;
    return literal;
}

} // namespace glslayout
