#pragma once

#include "analysis/queries/hover.hpp"
#include "server/render/page.hpp"

namespace glslayout {

/// Puts a hover into words. The page is empty if the hover has no subject.
Page describeHover(const Hover& hover);

/// Members past this many are only counted.
constexpr std::size_t mostHoverRows = 100;

// The kinds of hover, each in a file of its own.

Page describeMember(const Unit& unit, const MemberHover& hover);
Page describeRecord(const RecordHover& hover);
Page describeCast(const Unit& unit, const Cast& cast);
Page describeQualifier(const Unit& unit, const QualifierHover& hover);

/// Adds the line that says why something is unknown, if `cause` is not empty.
void addCause(Page& page, std::string_view cause);

} // namespace glslayout
