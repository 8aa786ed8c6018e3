#include "analysis/host/c_placement.hpp"

#include "analysis/layout/differences.hpp"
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
    const Shape& inShader = shapes_.of(layout);
    const Shape inC = place(inShader).shape;
    for (const Difference& difference : compareShapes(inShader, inC).differences) {
        const bool isInStruct = !difference.path.empty() && difference.path.back().first->innermost().memberList;
        // A struct's size matters only through what follows it, and through the stride of an array.
        const DifferenceKind extent = isInStruct ? DifferenceKind::ArrayStride : DifferenceKind::Size;
        if (difference.path.empty() || !(difference.is(DifferenceKind::Offset) || difference.is(extent)))
            continue;
        const MemberLayout* member = &layout.members[difference.path.front().first - inShader.members().data()];
        if (difference.path.size() > 1 || difference.is(DifferenceKind::ArrayStride))
            return CDifference{CDifference::Kind::Inside, member};
        return CDifference{difference.is(DifferenceKind::Offset) ? CDifference::Kind::Offset : CDifference::Kind::Size,
                           member, difference.inFirst, difference.inSecond};
    }
    const auto stride = strides_.find(&layout);
    if (inC.size && stride != strides_.end() && stride->second != inC.size)
        return CDifference{CDifference::Kind::Stride, &layout.members.back(), stride->second, *inC.size};
    return std::nullopt;
}

CPlacement::Placed CPlacement::place(const Shape& inShader) {
    Placed placed{inShader};
    Shape& shape = placed.shape;
    if (inShader.element) {
        const Placed element = place(*inShader.element);
        shape.element = std::make_shared<const Shape>(element.shape);
        shape.stride = element.shape.size;
        shape.size = shape.stride.value_or(0) * shape.length.value_or(1);
        placed.alignment = element.alignment;
    } else if (inShader.scalar) {
        // C has its own 1-byte `bool`. It has no `bvec`, so the project's own is assumed to match GLSL's.
        const bool isCBool = shape.is(ShapeKind::Scalar) && shape.scalar->kind == ScalarClass::Bool;
        placed.alignment = isCBool ? 1 : shape.scalar->size;
        shape.size = placed.alignment * *shape.length * shape.rows.value_or(1);
    } else if (!inShader.members().empty()) {
        if (const auto known = structs_.find(inShader.members().data()); known != structs_.end())
            return known->second;
        std::vector<MemberShape> members;
        std::uint64_t end = 0;
        for (const MemberShape& member : inShader.members()) {
            const Placed type = place(member);
            members.push_back({type.shape, member.name, roundUp(end, type.alignment)});
            end = *members.back().offset + type.shape.size.value_or(0);
            placed.alignment = std::max(placed.alignment, type.alignment);
        }
        shape = structShape(shape.typeName, roundUp(end, placed.alignment), std::move(members));
        structs_.emplace(inShader.members().data(), placed);
    }
    return placed;
}

} // namespace glslayout
