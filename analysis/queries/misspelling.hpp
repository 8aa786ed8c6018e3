#pragma once

#include "analysis/queries/cursor.hpp"

namespace glslayout {

/// Whether the name at the cursor is one slip of the hand from a name that means something there: a letter added,
/// dropped or changed, or two swapped. `MAX_LIGTHS` is one typo away from `MAX_LIGHTS`, and `flaot` from `float`.
/// A built-in type that is only half typed, such as `ve`, counts too.
/// Macros often come in families such as `A_TYPE` and `B_TYPE`, or `LEVEL1` and `LEVEL2`, and those are no slips.
bool isMisspelling(const Cursor& cursor);

} // namespace glslayout
