#pragma once

// Code that depends on a struct or block, and that no shader's analysis shows. It cannot be edited to match, so each of
// these is a reason against a change.

#include "analysis/queries/all_text.hpp"
#include "analysis/refactor/record_change.hpp"

namespace glslayout {

/// One shader's view of the changed declaration.
struct Declared {
    const Unit* unit = nullptr;
    const Record* record = nullptr;
};

/// Inactive text that may construct the struct, or use a name that the change adds or takes away.
Obstacle findUnreadUse(const RecordChange& change, std::span<const Declared> views, const AllText& text);

/// Host code that includes the declaration, and whose initializers would give their values to other members.
Obstacle findHostUse(const RecordChange& change, std::span<const Declared> views, const AllText& text,
                     Codebase& codebase);

/// Another stage that has to declare the same members: OpenGL links stages only if their blocks are alike, and a
/// struct that is passed from one to the next is matched by locations.
Obstacle findLinkedCopy(const RecordChange& change, std::span<const Declared> views, Codebase& codebase);

} // namespace glslayout
