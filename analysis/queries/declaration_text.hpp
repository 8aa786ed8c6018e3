#pragma once

// Declarations and values as one would write them in GLSL, for hovers and signature help.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// At most `length` bytes of whole characters, and then `...` if any were left out.
std::string shortened(std::string_view text, std::size_t length);
/// As one line, cut short if it is long.
std::string spellTokens(std::span<const Token> tokens);

/// With its qualifiers, and without an initializer or a body: `const highp vec3 up`.
std::string spellDeclaration(const TokenStream& stream, const Symbol& symbol);
/// `#define SQUARE(x) x * x`.
std::string spellDefinition(const Macro& macro);
/// `128` or `vec2(0.5, 1.0)`. Empty for a value that is too large to read.
std::string spellValue(const Type& type, std::span<const Number> components);

} // namespace glslayout
