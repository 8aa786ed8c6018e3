#include "analysis/layout/waste.hpp"

#include "analysis/support/limits.hpp"

namespace glslayout {
namespace {

Bytes sum(Bytes a, Bytes b) {
    return a && b ? Bytes(*a + *b) : std::nullopt;
}

Bytes wastedIn(const TypeLayout& layout) {
    if (!layout.size)
        return std::nullopt;
    if (layout.record)
        return wastedBytes(*layout.record);
    if (!layout.stride)
        return 0;
    // Under scalar packing the last element is not padded to the stride.
    const std::uint64_t paddedSize = roundUp(*layout.size, *layout.stride);
    const Bytes each = layout.element ? wastedPerElement(layout) : stridePadding(layout);
    return each ? Bytes(paddedSize / *layout.stride * *each - (paddedSize - *layout.size)) : std::nullopt;
}

} // namespace

Bytes wastedBytes(const RecordLayout& layout) {
    if (!layout.size || layout.openedMembers > limits::openedMembers)
        return std::nullopt;
    Bytes total = layout.padding();
    for (const MemberLayout& member : layout.members) {
        if (!member.isRuntimeSized)
            total = sum(total, wastedIn(member));
    }
    return total;
}

Bytes wastedPerElement(const TypeLayout& array) {
    return sum(stridePadding(array), wastedIn(*array.element));
}

Bytes stridePadding(const TypeLayout& layout) {
    if (!layout.stride)
        return std::nullopt;
    if (layout.element)
        return *layout.stride - *layout.element->size;
    const Type& matrix = *layout.type;
    const std::uint64_t components = layout.isRowMajor ? matrix.length : matrix.element->length;
    return *layout.stride - components * matrix.scalar->size;
}

} // namespace glslayout
