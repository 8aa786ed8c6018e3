#pragma once

// Explicit padding: fillers that take the place of holes and move nothing.

#include "analysis/refactor/fillers.hpp"
#include "analysis/rules/finding.hpp"

namespace glslayout {

/// The member that starts where the hole after `member` ends. Null if there is no hole, or it is a struct's tail.
const MemberLayout* memberBehindHole(const RecordLayout& layout, const MemberLayout& member);

/// The member ahead of a filler, if alignment leaves a hole between the two. Null for any other member.
const MemberLayout* memberAheadOfPushedFiller(const RecordLayout& layout, const MemberLayout& filler);

/// Fills the hole after each of the members. There is no fix if that would change a layout, as it may for a struct
/// that several packings use.
std::optional<Fix> fillHoles(const Unit& unit, const RecordLayout& layout, std::span<const Member* const> members,
                             FillerNames* names = nullptr);

/// `1 byte` or `12 bytes`.
std::string bytesText(std::uint64_t count);

} // namespace glslayout
