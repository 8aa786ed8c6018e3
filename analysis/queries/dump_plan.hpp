#pragma once

// How the bytes of a raw dump are read through a layout.

#include "analysis/layout/layout.hpp"

#include <stdexcept>

namespace glslayout {

/// A layout in the form in which its values are visited: a matrix is a list of columns, however it is stored.
struct ValueNode {
    enum class Kind : std::uint8_t { Scalar, Vector, List, Struct };

    struct Gap {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
    };

    Kind kind = Kind::Struct;
    /// Null for the block or struct that is decoded.
    const Type* type = nullptr;
    /// Of a member.
    std::string_view name;
    /// From the start of the node that it is in.
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    /// Where its last value ends.
    std::uint64_t reach = 0;
    /// How often each of `parts` occurs, and how far apart.
    std::uint64_t count = 1;
    std::uint64_t stride = 0;
    std::uint64_t scalarCount = 1;
    /// A struct's members, or one element of a vector or list.
    std::vector<ValueNode> parts;
    /// Its own padding. For an array's element, that includes what the stride adds.
    std::vector<Gap> gaps;
    /// It is, or lies in, a padding member such as `_pad0`.
    bool isFiller = false;
};

/// Calls `visit(scalar, offset)` for each scalar of a node that starts at `offset`.
template <typename Visit>
void forEachScalar(const ValueNode& node, std::uint64_t offset, const Visit& visit) {
    if (node.kind == ValueNode::Kind::Scalar)
        return visit(node, offset);
    for (std::uint64_t i = 0; i < node.count; ++i, offset += node.stride) {
        for (const ValueNode& part : node.parts)
            forEachScalar(part, offset + part.offset, visit);
    }
}

/// The run of like values that makes up the bulk of a dump.
struct DumpElements {
    /// The array's. It is empty where the whole type repeats.
    std::string_view name;
    ValueNode element;
    std::uint64_t offset = 0;
    std::uint64_t stride = 0;
    /// An element's bytes with their padding, and the fewest with which it still counts as there.
    std::uint64_t size = 0;
    std::uint64_t leastSize = 0;
    /// Absent where the dump's length decides.
    std::optional<std::uint64_t> count;
};

/// It views the layout. At least one of `head` and `elements` is there.
struct DumpPlan {
    const RecordLayout* layout = nullptr;
    /// The members of a block, but for the array of `elements`.
    std::optional<ValueNode> head;
    std::optional<DumpElements> elements;
    /// The first array whose length a specialization constant may change, if there is one.
    std::string_view specializedArray;
};

class DumpRefusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A struct repeats, and with a `stride` so does a block. Otherwise the elements are those of a block's last member, if
/// that is a runtime array, an array of structs, or an array and its only member. Throws DumpRefusal.
DumpPlan planDump(const RecordLayout& layout, Bytes stride = {});

} // namespace glslayout
