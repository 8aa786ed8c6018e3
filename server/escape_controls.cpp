#include "server/escape_controls.hpp"

#include "analysis/support/format.hpp"
#include "protocol/utf8.hpp"

namespace glslayout {

std::string escapeControls(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, lsp::characterSize(text));
        // U+0080 to U+009F are controls too, and so are those bytes alone to a terminal that reads Latin-1.
        if (character < " " || (character >= "\x7f" && character < "\xc2\xa0") || lsp::startsWithStrayByte(text)) {
            for (const char byte : character)
                append(escaped, "\\x{:02x}", static_cast<unsigned char>(byte));
        } else {
            escaped += character;
        }
        text.remove_prefix(character.size());
    }
    return escaped;
}

} // namespace glslayout
