#pragma once

#include "analysis/semantics/symbol.hpp"

#include <vector>

namespace glslayout {

/// A count of bytes. It is absent when it is unknown or does not apply.
using Bytes = std::optional<std::uint64_t>;

/// glslang stores offsets and sizes in an `int`, which overflows at this value.
constexpr std::uint64_t layoutSizeLimit = std::uint64_t{1} << 31;
/// The alignment of a buffer reference that has no `buffer_reference_align`.
constexpr std::uint32_t defaultReferenceAlignment = 16;

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

/// The largest power of two that divides a number, or the largest of all for 0.
constexpr std::uint64_t alignmentOf(std::uint64_t number) {
    return number == 0 ? std::uint64_t{1} << 63 : number & (0 - number);
}

struct RecordLayout;

/// A type under one packing and matrix order.
struct TypeLayout {
    const Type* type = nullptr;
    Bytes size;
    Bytes alignment;
    /// Between an array's elements, or a matrix's columns (its rows if `isRowMajor`).
    Bytes stride;
    /// An array's element.
    const TypeLayout* element = nullptr;
    /// A struct's members.
    const RecordLayout* record = nullptr;
    /// Why a number is missing. A clause to follow "unknown: ".
    std::string_view cause;
    /// Set for a matrix only.
    bool isRowMajor = false;
    /// An array whose length comes from the buffer, and which therefore has no size.
    bool isRuntimeSized = false;

    /// The layout without its array dimensions: that of `vec3` for `vec3[4][2]`.
    const TypeLayout& innermost() const { return element ? element->innermost() : *this; }
    /// The number of elements, columns or rows. The size and stride must be known.
    std::uint64_t strideCount() const { return roundUp(*size, *stride) / *stride; }
    /// Outermost first.
    std::vector<Bytes> arrayStrides() const;
    /// For a matrix, or an array of them.
    Bytes matrixStride() const;
};

struct MemberLayout : TypeLayout {
    const Member* member = nullptr;
    /// From the start of the struct or block that it is in.
    Bytes offset;
    /// Up to the next member by offset, or to the end of its struct.
    Bytes paddingAfter;
    /// The member that starts where that padding ends. Null if there is no padding, or it is a struct's tail.
    const MemberLayout* behindPadding = nullptr;
    /// It is the member that reaches `layoutSizeLimit`.
    bool overflows = false;

    Bytes end() const { return offset && size ? Bytes(*offset + *size) : std::nullopt; }
};

/// A block, or a struct under one packing and matrix order.
struct RecordLayout {
    const Record* record = nullptr;
    Packing packing = Packing::Std430;
    bool isRowMajor = false;
    /// In the order of their declarations.
    std::span<const MemberLayout> members;
    /// A struct's size includes tail padding. A block ends with its highest member, or at its runtime array.
    Bytes size;
    Bytes alignment;
    /// Why a number is missing. A clause to follow "unknown: ".
    std::string_view cause;
    /// For a struct, the first block that uses it this way, if any does.
    const Record* user = nullptr;
    /// The number of members with nested structs expanded. Counting stops just past `limits::openedMembers`.
    std::uint64_t openedMembers = 0;

    // Only reference types have these.
    Bytes referenceAlignment;
    /// What `ref + 1` adds.
    Bytes pointerStride;

    const MemberLayout& operator[](const Member& member) const { return members[member.index]; }
    /// The last member, if it is a runtime-sized array.
    const MemberLayout* runtimeArray() const;
    /// By offset, or as declared when some offset is unknown.
    std::vector<const MemberLayout*> membersByOffset() const;
    /// The padding between its direct members and after the last.
    Bytes padding() const;
};

} // namespace glslayout
