#pragma once

#include "analysis/queries/symbol_search.hpp"
#include "analysis/refactor/obstacle.hpp"

namespace glslayout {

/// Another stage with a declaration of its own, which OpenGL matches with the symbol by name.
Obstacle findLinkedNamesake(const SymbolSearch& search, Codebase& codebase);

} // namespace glslayout
