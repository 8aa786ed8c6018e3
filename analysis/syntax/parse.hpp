#pragma once

#include "analysis/syntax/tree.hpp"

namespace glslayout {

/// Parses the global declarations and only finds where function bodies lie, which keeps an edit cheap.
/// Any text gives a tree: after an error, parsing goes on at the next declaration.
SyntaxTree parseDeclarations(const TokenStream& stream);

/// Parses a `Declaration::body`.
SyntaxTree parseBody(const TokenStream& stream, TokenRange body);

} // namespace glslayout
