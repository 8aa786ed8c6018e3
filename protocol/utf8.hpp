#pragma once

#include <cstddef>
#include <string_view>

namespace glslayout::lsp {

/// The bytes of the character that starts `text`, which is not empty, or 1 if it starts with no valid UTF-8.
constexpr std::size_t characterSize(std::string_view text) {
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const unsigned char lead = byte(0);
    const std::size_t size = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc2 || lead > 0xf4 || text.size() < size)
        return 1;
    for (std::size_t index = 1; index < size; ++index) {
        if ((byte(index) & 0xc0) != 0x80)
            return 1;
    }
    const bool isOverlong = (lead == 0xe0 && byte(1) < 0xa0) || (lead == 0xf0 && byte(1) < 0x90);
    const bool isNoCharacter = (lead == 0xed && byte(1) >= 0xa0) || (lead == 0xf4 && byte(1) >= 0x90);
    return isOverlong || isNoCharacter ? 1 : size;
}

/// Whether `text`, which is not empty, starts with a byte that belongs to no character.
constexpr bool startsWithStrayByte(std::string_view text) {
    return static_cast<unsigned char>(text.front()) >= 0x80 && characterSize(text) == 1;
}

} // namespace glslayout::lsp
