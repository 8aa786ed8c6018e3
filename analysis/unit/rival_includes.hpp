#pragma once

// Where several files fit an `#include`, one is a guess. A number is known only if it is the same under all of them.

#include "analysis/unit/unit.hpp"

#include <functional>

namespace glslayout {

/// The members of a unit whose numbers depend on such a guess, as `LayoutContext::guessedMembers`.
/// `readAgain` analyses the same shader with another resolver.
std::unordered_map<const Member*, std::string>
guessedMembersOf(const Unit& unit, IncludeResolver& resolver,
                 const std::function<UnitPtr(IncludeResolver&)>& readAgain);

} // namespace glslayout
