#pragma once

#include "analysis/layout/layouts.hpp"
#include "analysis/semantics/bindings.hpp"

namespace glslayout {

/// An array index that is not constant.
struct OffsetTerm {
    std::uint64_t stride = 0;
    const Expr* index = nullptr;
};

/// A place in a block, such as `swarm.motes[i].drift`.
struct Access {
    /// The instance or reference that the path starts from. Null for a block that has no instance name.
    const Expr* base = nullptr;
    const RecordLayout* block = nullptr;
    /// The last member on the path, and the struct or block that it is in.
    const MemberLayout* member = nullptr;
    const RecordLayout* owner = nullptr;
    /// Of the whole expression: the member's, or that of an element of it.
    const TypeLayout* layout = nullptr;
    /// The offset from the block's start is this, plus each term's stride times its index.
    Bytes offset;
    std::vector<OffsetTerm> terms;
    /// Why `offset` is missing.
    std::string_view cause;
};

/// Follows members and array elements back to their block. A reference on the way starts a new path.
/// Gives nothing for other expressions, such as a member of a local struct, a swizzle or a matrix's column.
std::optional<Access> resolveAccess(const Expr& expr, const Bindings& bindings, const Layouts& layouts);

} // namespace glslayout
