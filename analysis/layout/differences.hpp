#pragma once

// The one comparison of two layouts. It lists every difference, and each caller picks the kinds that matter to it.

#include "analysis/layout/shape.hpp"

#include <functional>

namespace glslayout {

enum class DifferenceKind : std::uint8_t {
    /// A member has no partner on the other side.
    Unpaired,
    Offset,
    /// `float` against `uint`, or `vec2` against `f16vec2`.
    ScalarType,
    /// `vec3` against `vec4`, `mat3` against `mat4`, or a struct against an array.
    Dimensions,
    MatrixOrder,
    MatrixStride,
    /// Just one of two arrays takes its length from the buffer.
    RuntimeSized,
    ArrayLength,
    ArrayStride,
    Size,
    /// The types are spelled differently, which need not change a byte.
    TypeName,
};

/// Two members that are meant to be the same. One is null if the other has no partner.
struct MemberPair {
    const MemberShape* first = nullptr;
    const MemberShape* second = nullptr;
};

/// It points into the shapes that were compared.
struct Difference {
    DifferenceKind kind = DifferenceKind::Offset;
    /// The members that lead to it, outermost first. Empty if it is about the compared shapes themselves.
    std::vector<MemberPair> path;
    /// The types that differ: those of the last members on the path, or of their elements.
    const Shape* first = nullptr;
    const Shape* second = nullptr;
    /// The offsets, strides, lengths or sizes; for `MatrixOrder` and `RuntimeSized`, 1 for yes. Otherwise 0.
    std::uint64_t inFirst = 0;
    std::uint64_t inSecond = 0;

    bool is(DifferenceKind other) const { return kind == other; }
    /// Whether it is in a padding member, such as `_pad0`.
    bool isInPadding() const;
    /// Whether both sides are integers that cover the same bytes, such as `uvec2` and `uint64_t`, or `uint8_t[4]` and
    /// `uint`. `int` against `uint` is not that, and neither is a difference in offset.
    bool onlyRegroupsIntegers() const;
};

struct Comparison {
    /// Member by member, in the order of the pairing. For each: its offset, what lies within it, and then the other
    /// kinds in their order above. What differs within a pair of structs is listed only where they first meet.
    std::vector<Difference> differences;
    /// How many numbers both sides have and agree on.
    std::size_t agreed = 0;
    /// How many only the second side has.
    std::size_t unknownInFirst = 0;
};

/// Says which members of two structs are meant to be the same.
using Pairing = std::function<std::vector<MemberPair>(const Shape& first, const Shape& second)>;

/// In the order of `first`, and then the members that only `second` has.
std::vector<MemberPair> pairByName(const Shape& first, const Shape& second);
std::vector<MemberPair> pairByPosition(const Shape& first, const Shape& second);

/// A struct that only wraps one value is compared as that value, where the other side has no such wrapper.
Comparison compareShapes(const Shape& first, const Shape& second, const Pairing& pairing = pairByName);
/// The same for two members, which then start every path.
Comparison compareMembers(const MemberShape& first, const MemberShape& second, const Pairing& pairing = pairByName);

/// The two halves of a sentence about a difference: "`place` {is at offset 16} here, but {at 4} there".
struct Contrast {
    std::string first;
    std::string second;
};

Contrast contrastOf(const Difference& difference);

} // namespace glslayout
