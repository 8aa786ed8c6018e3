#include "analysis/layout/shape.hpp"

namespace glslayout {
namespace {

ScalarType scalarTypeOf(const Type& type) {
    const Scalar& scalar = type.scalar ? *type.scalar : scalarNamed("uint64_t");
    // Only the IEEE 754 types have matrices.
    const bool hasOwnEncoding = scalar.isFloat() && scalar.names.matrix.empty();
    return {scalar.kind, scalar.size, hasOwnEncoding ? scalar.names.scalar : std::string_view()};
}

} // namespace

std::span<const MemberShape> Shape::members() const {
    return memberList ? std::span(*memberList) : std::span<const MemberShape>();
}

Shape structShape(std::string typeName, Bytes size, std::vector<MemberShape> members) {
    return {.kind = ShapeKind::Struct,
            .typeName = std::move(typeName),
            .size = size,
            .memberList = std::make_shared<const std::vector<MemberShape>>(std::move(members))};
}

const Shape& Shapes::of(const RecordLayout& layout) {
    if (const auto known = records_.find(&layout); known != records_.end())
        return known->second;
    const Record& record = *layout.record;
    if (!record.isFinished())
        return records_[&layout] = {.typeName = std::string(record.name)};
    std::vector<MemberShape> members;
    members.reserve(layout.members.size());
    for (const MemberLayout& member : layout.members)
        members.push_back(of(member));
    return records_[&layout] = structShape(std::string(record.name), layout.size, std::move(members));
}

Shape Shapes::of(const TypeLayout& layout) {
    if (layout.record)
        return of(*layout.record);
    const Type& type = *layout.type;
    Shape shape{.typeName = spell(type),
                .size = layout.size,
                .stride = layout.stride,
                .isRowMajor = layout.isRowMajor,
                .isRuntimeSized = layout.isRuntimeSized};
    if (layout.element) {
        shape.kind = ShapeKind::Array;
        shape.element = std::make_shared<const Shape>(of(*layout.element));
        if (layout.size && layout.stride > 0U)
            shape.length = layout.strideCount();
    } else if (layout.size) {
        shape.kind = type.is(TypeKind::Matrix)   ? ShapeKind::Matrix
                     : type.is(TypeKind::Vector) ? ShapeKind::Vector
                                                 : ShapeKind::Scalar;
        shape.scalar = scalarTypeOf(type);
        shape.length = type.length;
        if (type.is(TypeKind::Matrix))
            shape.rows = type.element->length;
    }
    return shape;
}

MemberShape Shapes::of(const MemberLayout& member) {
    return {of(static_cast<const TypeLayout&>(member)), std::string(member.member->name), member.offset,
            member.member->token};
}

} // namespace glslayout
