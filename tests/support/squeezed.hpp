#pragma once

#include <algorithm>
#include <string>

namespace glslayout::test {

/// Without the spaces that line up columns.
inline std::string squeezed(std::string text) {
    text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), text.end());
    return text;
}

} // namespace glslayout::test
