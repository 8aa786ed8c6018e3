#pragma once

// The completions within a directive, and the directive that a completion may add.

#include "analysis/queries/completion_list.hpp"
#include "analysis/queries/typing.hpp"

namespace glslayout {

/// `directive` is the one that is being typed, and is empty just after its `#`.
void addInDirective(CompletionList& list, const Unit& unit, const SourceFile& file, const Typing& typing,
                    std::span<const Token> directive);

/// Those that are defined ahead of a place, or in another file.
void addMacros(CompletionList& list, const TokenStream& stream, const SourceFile& file, std::uint32_t offset);

/// If a place is between the quotes or brackets of an `#include`, the part of the path that comes before it.
std::optional<Span> includePathBefore(const SourceFile& file, std::uint32_t offset);
Completions completeIncludePath(const SourceFile& file, Span typed, const IncludeLister& listIncludes);

/// Behind the file's `#version` and the `#extension` lines that follow it, if any of those comes before `offset`.
/// A header that has neither gets no line, since C++ may include it too.
std::optional<ExtensionPlace> extensionPlaceIn(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout
