#pragma once

// Numbers as `{}` formats them, with no pattern to parse. A dump has hundreds of millions.

#include <cstdint>
#include <string>

namespace glslayout {

void appendNumber(std::string& text, std::uint64_t number);
void appendNumber(std::string& text, std::int64_t number);
/// With the fewest digits that read back as the same value of that type.
void appendNumber(std::string& text, float number);
void appendNumber(std::string& text, double number);

} // namespace glslayout
