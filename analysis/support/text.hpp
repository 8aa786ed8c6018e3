#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace glslayout {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isUpper(char character) {
    return character >= 'A' && character <= 'Z';
}

constexpr char toLower(char character) {
    return isUpper(character) ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr bool isWordCharacter(char character) {
    return isDigit(character) || (toLower(character) >= 'a' && toLower(character) <= 'z') || character == '_';
}

constexpr bool isIdentifier(std::string_view word) {
    return !word.empty() && !isDigit(word[0]) && std::all_of(word.begin(), word.end(), isWordCharacter);
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) { return toLower(x) == toLower(y); });
}

constexpr bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// Calls `visit` with each non-empty part of `text` between separators.
template <typename Visit>
constexpr void forEachPart(std::string_view text, char separator, Visit visit) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0)
            visit(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

} // namespace glslayout
