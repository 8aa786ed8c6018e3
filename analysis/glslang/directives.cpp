#include "analysis/glslang/directives.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view blanks = " \t";

bool startsLine(std::string_view text, std::size_t offset) {
    const std::size_t before = text.substr(0, offset).find_last_not_of(blanks);
    return before == npos || text[before] == '\n' || text.substr(0, before + 1).ends_with("*/");
}

bool isInBlockComment(std::string_view text, std::size_t offset) {
    for (std::size_t at = text.find('/'); at < offset; at = text.find('/', at + 1)) {
        if (text.substr(at).starts_with("//")) {
            at = std::min(text.find('\n', at), offset);
        } else if (text.substr(at).starts_with("/*")) {
            at = std::min(text.find("*/", at + 2), offset) + 1;
            if (at > offset)
                return true;
        }
    }
    return false;
}

/// The offset of the `#` of the next directive called `name`.
std::size_t findDirective(std::string_view text, std::string_view name, std::size_t from = 0) {
    for (std::size_t hash = text.find('#', from); hash != npos; hash = text.find('#', hash + 1)) {
        const std::size_t word = text.find_first_not_of(blanks, hash + 1);
        if (word != npos && text.substr(word).starts_with(name) && startsLine(text, hash))
            return hash;
    }
    return npos;
}

} // namespace

bool hasVersionDirective(std::string_view text) {
    std::size_t hash = findDirective(text, "version");
    while (hash != npos && isInBlockComment(text, hash))
        hash = findDirective(text, "version", hash + 1);
    return hash != npos;
}

bool disableLineDirectives(std::string& text) {
    bool found = false;
    for (std::size_t hash = findDirective(text, "line"); hash != npos; hash = findDirective(text, "line", hash + 1)) {
        text.replace(hash, 2, "//");
        found = true;
    }
    return found;
}

} // namespace glslayout
