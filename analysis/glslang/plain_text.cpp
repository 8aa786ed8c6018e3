#include "analysis/glslang/plain_text.hpp"

#include "analysis/source/lexer.hpp"

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

std::size_t findLoneReturn(std::string_view text, std::size_t from = 0) {
    std::size_t offset = text.find('\r', from);
    while (offset != npos && text.substr(offset).starts_with("\r\n"))
        offset = text.find('\r', offset + 1);
    return offset;
}

} // namespace

bool isPlainText(std::string_view text) {
    return !text.starts_with(byteOrderMark) && findLoneReturn(text) == npos;
}

void makePlainText(std::string& text) {
    if (text.starts_with(byteOrderMark))
        text.replace(0, byteOrderMark.size(), byteOrderMark.size(), ' ');
    for (std::size_t offset = findLoneReturn(text); offset != npos; offset = findLoneReturn(text, offset))
        text[offset] = '\n';
}

} // namespace glslayout
