#pragma once

// What stands just before a cursor, in a file's own tokens.

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

struct Typing {
    /// The part of the word that has been typed. It may be empty.
    Span word;
    /// How many of the file's tokens come before the word.
    std::size_t index = 0;
    const Token* previous = nullptr;
    /// The same as `previous` if that is on the word's own logical line, and otherwise null.
    const Token* before = nullptr;
};

/// Nothing within a comment, a string or a number.
std::optional<Typing> typingAt(const SourceFile& file, std::uint32_t offset);

/// The directive whose logical line holds a place, from its name on. Empty in ordinary text, and ahead of that name.
std::span<const Token> directiveBefore(const SourceFile& file, std::uint32_t offset);

/// Whether `tokens[index]` is at the position of an attribute's name inside `[[...]]`.
bool isAttributePlace(std::span<const Token> tokens, std::size_t index);

/// The macro that a word defines or uses. In text that the preprocessor did not expand, the last one of that name.
const Macro* macroMeantBy(const TokenStream& stream, const SourceFile& file, const Token& word);

} // namespace glslayout
