#pragma once

// How far a declaration reaches beyond the one shader, under the one setting of its macros, that a unit shows.

#include "analysis/unit/unit.hpp"

#include <unordered_set>

namespace glslayout {

/// The record itself, then each struct that it holds at any depth, once.
std::vector<const Record*> recordsWithin(const Record& record);

/// The record itself, and each global struct or block that holds it at any depth.
std::unordered_set<const Record*> holdersOf(const Unit& unit, const Record& record);

/// Whether the record is written in a file that other shaders may include.
bool isInHeader(const Unit& unit, const Record& record);

/// Whether an input, an output, a payload or a loose uniform holds the struct. Those are matched by location, member by
/// member.
bool isPassedBetweenStages(const Unit& unit, const Record& record);

} // namespace glslayout
