#pragma once

// The code that depends on which members a struct has. Only the functions that could hold some are parsed.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// A constructor call, or an initializer in braces.
struct Construction {
    std::vector<TokenRange> arguments;
    /// What the arguments do may depend on the order in which they run.
    bool isOrderSensitive = false;
};

struct StructUses {
    std::vector<Construction> constructions;
    /// `==` or `!=` compares it whole, and so would compare its padding.
    bool isCompared = false;
    /// Some constructor call could not be parsed, and is not among `constructions`.
    bool isHalfTyped = false;
};

StructUses usesOfStruct(const Unit& unit, const Record& record);

/// Whether any code reads or writes the member by name.
bool isAccessed(const Unit& unit, const Member& member);

/// The length that constant indices need in one of a member's array dimensions, of which the outermost is 0.
std::uint32_t lengthInUse(const Unit& unit, const Member& member, std::uint32_t dimension);

} // namespace glslayout
