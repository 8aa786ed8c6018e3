#define FMT_HEADER_ONLY
#include "server/render/number_text.hpp"

#include <fmt/compile.h>

#include <array>

namespace glslayout {
namespace {

template <typename Number>
void appendDigits(std::string& text, Number number) {
    std::array<char, 32> digits{};
    const char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

} // namespace

void appendNumber(std::string& text, std::uint64_t number) {
    appendDigits(text, number);
}

void appendNumber(std::string& text, std::int64_t number) {
    appendDigits(text, number);
}

void appendNumber(std::string& text, float number) {
    appendDigits(text, number);
}

void appendNumber(std::string& text, double number) {
    appendDigits(text, number);
}

} // namespace glslayout
