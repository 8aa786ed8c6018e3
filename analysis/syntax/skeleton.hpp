#pragma once

#include "analysis/syntax/tree.hpp"

namespace glslayout {

/// All that the tree of global declarations is made from. Streams with the same skeleton can share that tree.
struct Skeleton {
    /// Those outside function bodies. Empty if no other stream can share the tree.
    std::vector<Token> tokens;
    /// Where the bodies lie in the stream.
    std::vector<TokenRange> bodies;
};

Skeleton skeletonOf(const TokenStream& stream, const SyntaxTree& tree);

/// Tries to give `stream` the skeleton of an earlier one, and returns whether it now has it.
///
/// That takes the same tokens outside function bodies, and at the same indices. So a body that has shrunk is filled up
/// with spare tokens. One that has outgrown its place cannot fit, and is given spare tokens for the edits to come.
bool fitToSkeleton(TokenStream& stream, const Skeleton& skeleton);

} // namespace glslayout
