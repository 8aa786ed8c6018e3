#pragma once

// Finds the strings of host code.

#include "analysis/source/location.hpp"

#include <optional>
#include <string>
#include <vector>

namespace glslayout {

enum class StringSyntax : std::uint8_t { Cpp, Rust, JavaScript, Html };

/// By a file's extension, without its dot.
std::optional<StringSyntax> stringSyntaxOf(std::string_view extension);

/// A string of any kind, or a `<script>` that is no JavaScript. Adjacent literals of C and C++ are one string.
struct HostString {
    /// Without its quotes.
    Span span;
    /// What may say that it is GLSL, or name its stage: the code ahead of it, or the script's tag.
    Span label;
    /// Where the text is not what is written: each `${...}`, each escape, and the quotes between adjacent literals.
    std::vector<Span> holes;
    /// The code since the string before it, without comments.
    std::string before;
    /// Its quotes must close on the line on which they open.
    bool isOneLine = false;
};

std::vector<HostString> hostStringsOf(std::string_view text, StringSyntax syntax);

} // namespace glslayout
