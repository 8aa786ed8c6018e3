#pragma once

// How far a declaration reaches beyond the one shader, under the one setting of its macros, that a unit shows.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The record itself, then each struct that it holds at any depth, once.
std::vector<const Record*> recordsWithin(const Record& record);

/// Whether a value of this type is or contains the struct.
bool holdsStruct(const Type& type, const Record& record);

/// Whether the record is written in a file that other shaders may include.
bool isInHeader(const Unit& unit, const Record& record);

/// Whether other macro settings, or another file that includes it, could give the record another layout.
bool isConfigurable(const Unit& unit, const Record& record);

/// What could break unseen if the record gained members, as a clause for a fix's title. Empty if nothing could.
std::string riskOfNewMembers(const Unit& unit, const Record& record);

} // namespace glslayout
