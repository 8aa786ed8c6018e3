#pragma once

// Fixes for arrays whose length the declaration leaves open. Each adds nothing where it does not apply.

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Whether a specialization constant decides where a value of this type ends.
bool endsInSpecializedArray(const Type& type);
/// That, or it is an unsized array. Such a member belongs last.
bool isOpenEnded(const Type& type);

/// Makes the member the last of its struct or block, unless the one that is there needs that place too.
void offerMoveLast(const Unit& unit, const RecordLayout& layout, const Member& member, std::vector<Fix>& fixes);

/// Fills each `[]` that the member may not have with the length that the shader's constant indices need.
void offerLength(const Unit& unit, const Member& member, std::vector<Fix>& fixes);

} // namespace glslayout
