#include "analysis/layout/access.hpp"

namespace glslayout {
namespace {

void addOffset(Access& access, Bytes bytes, std::string_view cause) {
    if (access.offset && !bytes)
        access.cause = cause;
    access.offset = access.offset && bytes ? Bytes(*access.offset + *bytes) : std::nullopt;
}

void enterMember(Access& access, const RecordLayout& owner, const Member& member) {
    access.owner = &owner;
    access.layout = access.member = &owner[member];
    addOffset(access, access.member->offset, access.member->cause);
}

void enterElement(Access& access, const Expr& index, const Bindings& bindings) {
    const TypeLayout& array = *access.layout;
    const std::optional<std::int64_t> position = bindings[index].integer();
    access.layout = array.element;
    if (!array.stride)
        addOffset(access, position == 0 ? Bytes(0) : std::nullopt, array.cause);
    else if (position && *position >= 0 && *position <= UINT32_MAX)
        addOffset(access, *array.stride * static_cast<std::uint64_t>(*position), {});
    else
        access.terms.push_back({*array.stride, &index});
}

} // namespace

std::optional<Access> resolveAccess(const Expr& expr, const Bindings& bindings, const Layouts& layouts) {
    if (expr.kind == ExprKind::Index && expr.operands.size() == 2) {
        std::optional<Access> access = resolveAccess(expr.left(), bindings, layouts);
        if (!access || !access->layout->element)
            return std::nullopt;
        enterElement(*access, expr.right(), bindings);
        return access;
    }
    const Member* member = bindings[expr].symbol ? bindings[expr].symbol->asMember() : nullptr;
    if (!member)
        return std::nullopt;
    if (member->owner->isMemoryBlock()) {
        Access access{.base = expr.kind == ExprKind::Member ? &expr.left() : nullptr, .offset = 0};
        const std::span<const RecordLayout* const> known = layouts.of(*member->owner);
        if (known.empty())
            return std::nullopt;
        access.block = known.front();
        enterMember(access, *access.block, *member);
        return access;
    }
    std::optional<Access> access =
        expr.kind == ExprKind::Member ? resolveAccess(expr.left(), bindings, layouts) : std::nullopt;
    if (!access || !access->layout->record)
        return std::nullopt;
    enterMember(*access, *access->layout->record, *member);
    return access;
}

} // namespace glslayout
