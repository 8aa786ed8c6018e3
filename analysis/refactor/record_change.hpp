#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/refactor/obstacle.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// What an edit to its declaration does to a struct or block. It views no unit, so it can be held against each shader
/// that reads the declaration.
struct RecordChange {
    struct NewMember {
        enum class Kind : std::uint8_t { Kept, Retyped, MadePadding, Added };

        std::string name;
        Kind kind = Kind::Kept;
        /// Unless it is `Added`, its index before.
        std::uint32_t oldIndex = 0;
        /// Unless it is `Kept`, what its new type is made of.
        const Scalar* scalar = nullptr;
    };

    /// The record's name, and where that is written.
    std::string name;
    std::string path;
    Span span;
    std::vector<std::string> oldMembers;
    std::vector<NewMember> members;

    /// What host code would notice in the shader that the edit was made for. Empty if nothing.
    std::string effect;
    /// The packing that it names on the block.
    std::optional<Packing> packing;
    bool writesOffsets = false;
    /// It has edits whose consequences only a compiler can tell.
    bool hasOtherEdits = false;

    bool has(NewMember::Kind kind) const;
    bool changesOrder() const;
    bool changesMembers() const;
};

/// The records that a unit makes of the changed declaration: none where a condition leaves it out, and several where
/// its file is included more than once.
std::vector<const Record*> recordsOf(const Unit& unit, const RecordChange& change);

/// What one shader needs besides the edits to the declaration.
struct Adaptation {
    /// To constructor calls and initializer lists, and for an extension.
    std::vector<Edit> edits;
    /// Those calls and lists, with their brackets.
    std::vector<TokenRange> constructions;
    /// Why the shader cannot take the change. It reads on from "because ".
    Obstacle obstacle;
};

Adaptation adapt(const Unit& unit, const Record& record, const RecordChange& change);

/// Whether the target lets a block name this packing, with an extension if need be.
bool allowsPacking(const Unit& unit, const Record& block, Packing packing);
/// Whether it lets a block's members have `offset` qualifiers.
bool allowsOffsets(const Unit& unit, const Record& block);

} // namespace glslayout
