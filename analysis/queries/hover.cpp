#include "analysis/queries/hover.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/queries/record_layouts.hpp"

#include <algorithm>

namespace glslayout {
namespace {

PlacedMember place(const Unit& unit, const RecordLayout& owner, const MemberLayout& member) {
    PlacedMember placed{.owner = &owner, .layout = &member};
    const MemberLayout* previous = member.member->index > 0 ? &member - 1 : nullptr;
    if (previous && previous->behindPadding == &member)
        placed.paddedPrevious = previous;

    const TypeLayout* array = &member;
    while (array->element && array->element->element)
        array = array->element;
    if (const Bytes padding = array->element ? wastedPerElement(*array) : std::nullopt)
        placed.elements = {.stride = *array->stride, .data = *array->stride - *padding};
    if (const TypeLayout& matrix = member.innermost(); matrix.stride)
        placed.columns = {.stride = *matrix.stride, .data = *matrix.stride - *stridePadding(matrix)};

    if (const Type& inner = member.type->innermost(); inner.is(TypeKind::Reference))
        placed.pointee = unit.layoutOf(*inner.record);
    return placed;
}

/// The indices that follow a member belong to the place that the user is looking at.
const Expr& withIndices(const Cursor& cursor, const Expr& use) {
    const Expr* outermost = &use;
    for (const Expr* expr : std::span(cursor.tree().expressions).subspan(use.id)) {
        if (expr->kind == ExprKind::Index && &expr->left() == outermost &&
            cursor.bindings()[*outermost].type->is(TypeKind::Array))
            outermost = expr;
    }
    return *outermost;
}

/// `use` is the expression that names the member, or null at its declaration.
MemberHover memberHover(const Cursor& cursor, const Member& member, const Expr* use) {
    const Unit& unit = cursor.unit();
    const auto resolve = [&](const Expr& expr) { return resolveAccess(expr, cursor.bindings(), unit.layouts); };
    MemberHover hover{.member = &member};
    if (const std::optional<Access> access = use ? resolve(*use) : std::nullopt) {
        const Expr& whole = withIndices(cursor, *use);
        hover.placements = {place(unit, *access->owner, *access->member)};
        hover.access = {.expr = &whole, .access = resolve(whole).value_or(*access)};
        return hover;
    }
    hover.scratch = std::make_unique<Layouts>(unit.layouts.context());
    for (const RecordLayout* owner : layoutsToShow(unit, *member.owner, *hover.scratch))
        hover.placements.push_back(place(unit, *owner, (*owner)[member]));
    hover.whyNoPacking = whyNoPacking(unit, *member.owner);
    hover.isCopy = use && hover.placements.front().owner->user;
    return hover;
}

std::uint32_t wrapperDepth(const RecordLayout& layout) {
    const RecordLayout* inner = layout.members.size() == 1 ? layout.members[0].innermost().record : nullptr;
    return inner ? 1 + wrapperDepth(*inner) : 0;
}

} // namespace

RecordHover hoverOf(const Unit& unit, const Record& record) {
    RecordHover hover{.record = &record,
                      .whyNoPacking = whyNoPacking(unit, record),
                      .scratch = std::make_unique<Layouts>(unit.layouts.context())};
    hover.layouts = layoutsToShow(unit, record, *hover.scratch);
    if (hover.layouts.empty())
        return hover;
    hover.wrapperDepth = wrapperDepth(*hover.layouts.front());
    return hover;
}

Hover hoverAt(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    Hover hover{.unit = &unit};
    const Mention* mention = cursor.mention();
    if (!mention) {
        if (std::optional<QualifierHover> qualifier = qualifierHoverAt(cursor))
            hover.subject = std::move(*qualifier);
    } else if (const Member* member = mention->symbol->asMember()) {
        if (!member->owner->is(RecordKind::Interface))
            hover.subject = memberHover(cursor, *member, mention->expr);
    } else if (const std::optional<Cast> cast = castAt(cursor)) {
        hover.subject = *cast;
    } else if (const Record* record = mention->symbol->type->innermost().record) {
        if (!mention->symbol->asFunction() && !record->is(RecordKind::Interface))
            hover.subject = hoverOf(unit, *record);
    }
    return hover;
}

} // namespace glslayout
