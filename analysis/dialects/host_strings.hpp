#pragma once

// Finds the strings of host code that may hold a shader.

#include "analysis/source/location.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace glslayout {

enum class StringSyntax : std::uint8_t { Cpp, Rust, JavaScript, Html };

/// By a file's extension, without its dot.
std::optional<StringSyntax> stringSyntaxOf(std::string_view extension);

/// A raw string of C++, a string of Rust, a template of JavaScript, or a `<script>` that is no JavaScript.
struct HostString {
    /// Without its quotes.
    Span span;
    /// What may say that it is GLSL, or name its stage: the code ahead of it, or the script's tag.
    Span label;
    /// Each `${...}` and each escape, where the text is not what is written.
    std::vector<Span> holes;
};

std::vector<HostString> hostStringsOf(std::string_view text, StringSyntax syntax);

} // namespace glslayout
