#pragma once

// Engines' loaders take includes that no compiler does, such as `#include common/light.glsl`. Each is read as an
// `#include` of a stand-in name, since its line may have no room for the quotes.

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

/// The word that a text starts with, or the name in its quotes or brackets.
std::string_view leadingName(std::string_view text);

/// To a loader, a name without an extension means a `.glsl` file.
std::string withShaderExtension(std::string_view name);

/// The paths in a file's `#include` lines that have neither double quotes nor brackets.
std::vector<std::string_view> bareIncludesOf(const SourceFile& file);

/// The stand-in for `name` on a line of this length: its tail. All but its first character is as the user wrote it.
std::string standInFor(std::string_view name, std::size_t lineLength);

/// Where the user wrote the name that a directive has at `quoted`.
Span writtenSpanOf(const SourceFile& file, Span quoted);
std::string_view writtenNameOf(const Include& include);

/// For an include that leads to no file.
std::string whyNotIncluded(const Include& include);

} // namespace glslayout
