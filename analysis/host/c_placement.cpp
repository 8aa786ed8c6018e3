#include "analysis/host/c_placement.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {

std::string describe(const CDifference& difference, Packing packing) {
    const auto& [kind, placed, inShader, inC] = difference;
    const Member& member = *placed->member;
    const std::string_view under = nameOf(packing);
    switch (kind) {
    case CDifference::Kind::Offset:
        return format("`{}` is at offset {} under {}, but at {} in C", member.name, inShader, under, inC);
    case CDifference::Kind::Size:
        return format("`{}` takes {} under {}, but {} in C", member.name, bytesText(inShader), under, inC);
    case CDifference::Kind::Stride:
        return format("an array of `{}` has stride {} under {}, but {} in C", member.owner->name, inShader, under, inC);
    default:
        return format("`{}` holds `{}`, which is laid out otherwise under {} than in C", member.name,
                      member.type->innermost().name, under);
    }
}

std::optional<CDifference> CPlacement::compare(const RecordLayout& layout) {
    return place(layout).difference;
}

const CPlacement::Placed& CPlacement::place(const RecordLayout& layout) {
    if (const auto known = placed_.find(&layout); known != placed_.end())
        return known->second;
    Placed placed;
    Shape& whole = placed.shape;
    for (const MemberLayout& member : layout.members) {
        const Shape shape = shapeOf(member);
        const std::uint64_t offset = roundUp(whole.size, shape.alignment);
        if (!placed.difference)
            placed.difference = compare(member, offset, shape.size);
        whole = {offset + shape.size, std::max(whole.alignment, shape.alignment)};
    }
    whole.size = roundUp(whole.size, whole.alignment);
    const auto stride = strides_.find(&layout);
    if (!placed.difference && stride != strides_.end() && stride->second != whole.size)
        placed.difference = {CDifference::Kind::Stride, &layout.members.back(), stride->second, whole.size};
    return placed_[&layout] = placed;
}

CPlacement::Shape CPlacement::shapeOf(const TypeLayout& layout) {
    const Type& type = *layout.type;
    if (layout.element) {
        const Shape element = shapeOf(*layout.element);
        return {element.size * type.length, element.alignment};
    }
    if (layout.record)
        return place(*layout.record).shape;
    // An address or a handle.
    if (!type.scalar)
        return {*layout.size, *layout.size};
    // C has a `bool` of its own, but no `bvec`: that one is the project's to define.
    const bool isCBool = type.is(TypeKind::Scalar) && type.scalar->kind == ScalarClass::Bool;
    const std::uint64_t size = isCBool ? 1 : type.scalar->size;
    return {size * type.length * (type.is(TypeKind::Matrix) ? type.element->length : 1), size};
}

std::optional<CDifference> CPlacement::compare(const MemberLayout& member, std::uint64_t offset, std::uint64_t size) {
    if (offset != *member.offset)
        return CDifference{CDifference::Kind::Offset, &member, *member.offset, offset};
    // A struct's size matters only through what follows it.
    if (const RecordLayout* nested = member.innermost().record)
        return compare(*nested) ? std::optional(CDifference{CDifference::Kind::Inside, &member}) : std::nullopt;
    if (size != *member.size)
        return CDifference{CDifference::Kind::Size, &member, *member.size, size};
    return std::nullopt;
}

} // namespace glslayout
