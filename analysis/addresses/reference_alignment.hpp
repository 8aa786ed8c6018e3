#pragma once

// What the alignment of a reference type makes its accesses claim, and how low it may be.

#include "analysis/layout/layouts.hpp"
#include "analysis/semantics/bindings.hpp"

namespace glslayout {

/// The `Aligned` operand that glslang gives a load or store such as `node.box.corners[i].x`. 1 if it is not known.
std::uint64_t claimedBy(const Expr& access, const Bindings& bindings, const Layouts& layouts);
/// The same for the first member of a reference type, or for an element of it if it is an array.
std::uint64_t claimedByFirstMember(const RecordLayout& reference);

struct WidestScalar {
    std::uint32_t size = 1;
    /// The member that is made of it, at whatever depth. Null if no member's type is known.
    const Member* member = nullptr;
};

/// Its size is the lowest valid `buffer_reference_align`. A reference counts as 8 bytes.
WidestScalar widestScalarOf(const Record& record);

} // namespace glslayout
