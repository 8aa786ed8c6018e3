#pragma once

// Text that no variant of any shader reads: inactive branches and what they include, macros that are never used, and
// arguments that a macro drops or pastes. Nothing says what a name means there.

#include "analysis/queries/symbol_search.hpp"
#include "analysis/refactor/obstacle.hpp"
#include "analysis/rename/rename.hpp"
#include "analysis/rename/renamed_places.hpp"

namespace glslayout {

/// Unread text that may use the symbol, by its name, by pasting, or through a macro whose body is edited.
Obstacle findUnreadUse(const SymbolSearch& search, const RenamedPlaces& places, Codebase& codebase, HostCode host);

/// Host code that includes an edited file, and may use the symbol.
Obstacle findHostUse(const SymbolSearch& search, const RenamedPlaces& places, Codebase& codebase);

/// Unread text in which the new name may already mean something that would clash.
Obstacle findUnreadRival(const SymbolSearch& search, std::string_view newName, Codebase& codebase);

} // namespace glslayout
