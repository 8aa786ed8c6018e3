#pragma once

#include "analysis/queries/cast.hpp"
#include "server/render/page.hpp"

namespace glslayout {

/// What there is to say about the bytes of whatever the cursor is on. It is empty if there is nothing.
Page describeCursor(const Cursor& cursor);

/// Members past this many are only counted.
constexpr std::size_t mostHoverRows = 100;

// The kinds of hover, each in a file of its own.

/// `use` is the expression that names the member, or null at its declaration.
Page describeMember(const Cursor& cursor, const Member& member, const Expr* use);
Page describeRecord(const Unit& unit, const Record& record);
Page describeCast(const Unit& unit, const Cast& cast);
/// Empty unless the cursor is on a layout qualifier that bears on bytes.
Page describeQualifier(const Cursor& cursor);

/// Adds the line that says why something is unknown, if `cause` is not empty.
void addCause(Page& page, std::string_view cause);

} // namespace glslayout
