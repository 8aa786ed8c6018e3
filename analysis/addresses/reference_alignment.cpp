#include "analysis/addresses/reference_alignment.hpp"

#include "analysis/layout/access.hpp"

namespace glslayout {

std::uint64_t claimedBy(const Expr& access, const Bindings& bindings, const Layouts& layouts) {
    std::uint64_t bits = 0;
    for (const Expr* part = &access;; part = &part->left()) {
        const Type& holderType = *bindings[part->left()].type;
        if (holderType.is(TypeKind::Vector) || holderType.is(TypeKind::Scalar)) {
            bits |= holderType.scalar->size;
        } else if (part->kind == ExprKind::Index) {
            const std::optional<Access> array = resolveAccess(part->left(), bindings, layouts);
            bits |= array ? array->layout->stride.value_or(1) : 1;
        } else {
            const std::optional<Access> member = resolveAccess(*part, bindings, layouts);
            if (!member)
                return 1;
            bits |= member->member->offset.value_or(1);
            if (holderType.is(TypeKind::Reference))
                return alignmentOf(bits | member->block->referenceAlignment.value_or(1));
        }
    }
}

std::uint64_t claimedByFirstMember(const RecordLayout& reference) {
    if (reference.members.empty())
        return 1;
    const MemberLayout& first = reference.members.front();
    std::uint64_t bits = reference.referenceAlignment.value_or(1) | first.offset.value_or(1);
    for (const Bytes stride : first.arrayStrides())
        bits |= stride.value_or(1);
    return first.innermost().size ? alignmentOf(bits) : 1;
}

WidestScalar widestScalarOf(const Record& record) {
    // Under scalar packing, a type is aligned to its widest scalar.
    Layouts layouts;
    WidestScalar widest;
    for (const Record* holder = &record; holder;) {
        WidestScalar here;
        for (const Member& member : holder->members) {
            const Bytes size = layouts.layOutType(member.type->innermost(), Packing::Scalar).alignment;
            if (size && (!here.member || *size > here.size))
                here = {static_cast<std::uint32_t>(*size), &member};
        }
        if (!here.member)
            break;
        widest = here;
        const Type& type = here.member->type->innermost();
        holder = type.is(TypeKind::Record) ? type.record : nullptr;
    }
    return widest;
}

} // namespace glslayout
