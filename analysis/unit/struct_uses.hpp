#pragma once

// A header's struct has no packing of its own: each shader that holds it in a block gives it one.

#include "analysis/semantics/symbol.hpp"

#include <string>
#include <vector>

namespace glslayout {

struct Unit;

/// A packing that some block gives to a struct of a header. It needs no unit.
struct StructUse {
    /// Of the header.
    std::string path;
    std::string name;
    Packing packing = Packing::Std430;
    bool isRowMajor = false;
    /// A hash of its members. Macros can give a struct other members in another shader, and that is then another
    /// struct.
    std::size_t members = 0;
    std::string block;

    auto operator<=>(const StructUse&) const = default;
};

/// What the other shaders that read a unit's headers do with their structs.
struct OtherReaders {
    /// Sorted.
    std::vector<StructUse> uses;
    /// All have been looked at, so a struct with no use is in no block anywhere.
    bool areAllKnown = false;

    bool operator==(const OtherReaders&) const = default;
};

/// The uses that the unit's own blocks make of the structs in the files that it includes.
std::vector<StructUse> structUsesOf(const Unit& unit);

/// Lays out the unit's structs under the packings that only other shaders give them. See `Unit::packingsOf`.
void borrowPackings(Unit& unit, const OtherReaders& others);

} // namespace glslayout
