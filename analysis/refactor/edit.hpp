#pragma once

// Edits to text, and what they need to know of the way that a file is written.

#include "analysis/preprocessor/token_stream.hpp"
#include "analysis/refactor/fix.hpp"

#include <optional>

namespace glslayout {

/// Where tokens can be replaced or written around: in the source, or in a macro's argument or body if that text
/// produces nothing else and lies in the file that uses the macro.
std::optional<Location> writableText(const TokenStream& stream, TokenRange range);

// These give nothing where there is no `writableText`.
std::optional<Edit> replaceTokens(const TokenStream& stream, TokenRange range, std::string text);
std::optional<Edit> insertBefore(const TokenStream& stream, TokenIndex token, std::string text);
std::optional<Edit> insertAfter(const TokenStream& stream, TokenIndex token, std::string text);

/// Whether it is a macro that puts the next token behind this one. A comma that is written beside either could then
/// split one of the macro's arguments.
bool isJoinedByMacro(const TokenStream& stream, TokenIndex token);

/// Orders edits by file and position; those at one point keep their order. False if two overlap.
bool sortEdits(std::vector<Edit>& edits);
/// The text of `file` after those of the edits that are in it.
std::string applyEdits(const SourceFile& file, std::vector<Edit> edits);

/// The file's own line end.
std::string_view lineEndOf(const SourceFile& file);
/// The spaces and tabs that start the line of `offset`.
std::string_view indentationAt(const SourceFile& file, std::uint32_t offset);
/// Where the line ends, if only blanks and comments follow `offset` on it.
std::optional<std::uint32_t> endOfTrailingComments(const SourceFile& file, std::uint32_t offset);
/// Whether a directive such as `#if` stands within the text.
bool holdsDirective(const Location& location);

} // namespace glslayout
