#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/queries/cursor.hpp"

namespace glslayout {

/// What is known of the cast to a reference type whose name is at the cursor, if one is. Its `source` is the type that
/// the address last had, or else one that the same address was cast to earlier, or else null.
std::optional<Cast> castAt(const Cursor& cursor);
/// The same for a cursor anywhere in a cast. Of nested ones, it is the innermost that is between two types, or else the
/// innermost.
std::optional<Cast> castAround(const Cursor& cursor);

} // namespace glslayout
