#pragma once

// Explicit padding: members that take the place of holes and move nothing.

#include "analysis/refactor/fillers.hpp"
#include "analysis/refactor/fix.hpp"

namespace glslayout {

/// The member ahead of a padding member, if alignment leaves a hole between the two. Null for any other member.
const MemberLayout* memberAheadOfPushedFiller(const RecordLayout& layout, const MemberLayout& filler);

/// Fills the hole after each of the members. There is no fix if that would change a layout, as it may for a struct
/// that several packings use.
std::optional<Fix> fillHoles(const Unit& unit, const RecordLayout& layout, std::span<const Member* const> members,
                             Fillers* fillers = nullptr);

} // namespace glslayout
