#pragma once

// Edits to the list of members between a record's braces. They keep its indentation, comments and line ends.

#include "analysis/refactor/fix.hpp"
#include "analysis/semantics/symbol.hpp"

#include <optional>

namespace glslayout {

/// Adds declarations, such as `float _pad0;`, behind `previous`, or ahead of all members if that is null.
/// They get lines of their own where the members have those. `vec3 a, b;` is split to make room.
std::optional<Edit> insertMembers(const TokenStream& stream, const Record& record, const Member* previous,
                                  std::span<const std::string> declarations);

/// Rewrites a member's type and array dimensions, unless it shares its declaration with another.
std::optional<Edit> retypeMember(const TokenStream& stream, const Member& member, const Type& type);

/// Puts all of a record's declarations into this order. The comments above and behind each go with it.
std::optional<std::vector<Edit>> reorderDeclarations(const TokenStream& stream, const Record& record,
                                                     std::span<const Declaration* const> order);

} // namespace glslayout
