#include "analysis/layout/layout.hpp"

#include <algorithm>

namespace glslayout {

std::vector<Bytes> TypeLayout::arrayStrides() const {
    std::vector<Bytes> strides;
    const TypeLayout* layout = this;
    for (const Type* array = type; array->is(TypeKind::Array); array = array->element) {
        strides.push_back(layout ? layout->stride : std::nullopt);
        layout = layout ? layout->element : nullptr;
    }
    return strides;
}

Bytes TypeLayout::matrixStride() const {
    return innermost().stride;
}

const MemberLayout* RecordLayout::runtimeArray() const {
    return !members.empty() && members.back().isRuntimeSized ? &members.back() : nullptr;
}

std::vector<const MemberLayout*> RecordLayout::membersByOffset() const {
    std::vector<const MemberLayout*> ordered;
    ordered.reserve(members.size());
    for (const MemberLayout& member : members)
        ordered.push_back(&member);
    if (std::ranges::all_of(members, [](const MemberLayout& member) { return member.offset.has_value(); }))
        std::ranges::stable_sort(ordered, {}, [](const MemberLayout* member) { return *member->offset; });
    return ordered;
}

Bytes RecordLayout::padding() const {
    std::uint64_t total = 0;
    for (const MemberLayout& member : members) {
        if (!member.paddingAfter)
            return std::nullopt;
        total += *member.paddingAfter;
    }
    return total;
}

} // namespace glslayout
