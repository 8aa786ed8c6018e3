#pragma once

#include "analysis/queries/symbol_search.hpp"
#include "analysis/refactor/obstacle.hpp"
#include "analysis/rename/renamed_places.hpp"

namespace glslayout {

/// Analyses a copy of the unit with the edits made. Only the matches may be spelled differently in it, every use of
/// either name must mean what it meant, and no scope may declare the new name twice.
Obstacle rehearse(const Reading& reading, const RenamedPlaces& places, std::string_view oldName,
                  std::string_view newName);

} // namespace glslayout
