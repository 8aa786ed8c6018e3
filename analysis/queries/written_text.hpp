#pragma once

// A file's own tokens, before preprocessing. They include what no unit sees: inactive branches and unused macros.

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

/// The word under a cursor, if any.
const Token* wordAt(const SourceFile& file, std::uint32_t offset);

/// Where a name is spelled, which may be in a `#define`. For one that is spelled in no file, the use of its macro.
Location placeOfName(const TokenStream& stream, TokenIndex token);

/// The directive that a token of `file` is part of, from its name on. Empty for a token of ordinary text.
std::span<const Token> directiveAround(const SourceFile& file, const Token& token);

/// Whether a directive is a `#define` with a name.
bool isDefine(std::span<const Token> directive);

/// Whether a word of a `#define` is one of its parameters.
bool isMacroParameter(std::span<const Token> define, const Token& word);

/// Whether a word could refer to a symbol. One in an `#include`, or a macro's parameter, cannot.
bool mayNameSomething(const SourceFile& file, const Token& word);

/// Whether a conditional left the text at this place out of the unit.
bool isInactive(const TokenStream& stream, const SourceFile& file, std::uint32_t offset);

/// Whether `tokens[index]` is at the position of a qualifier's name inside `layout(...)`.
bool isLayoutQualifierPlace(std::span<const Token> tokens, std::size_t index);

/// The macro that a word defines or uses, if any. One name may mean several macros in text that is read twice.
std::vector<const Macro*> macrosAt(const TokenStream& stream, const SourceFile& file, const Token& word);

} // namespace glslayout
