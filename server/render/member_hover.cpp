#include "analysis/layout/access.hpp"
#include "analysis/layout/waste.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

namespace glslayout {
namespace {

/// Quotes an expression, unless it is too long to help.
std::string spellShort(const TokenStream& stream, TokenRange range) {
    constexpr std::uint32_t mostTokens = 24;
    return range.end - range.begin <= mostTokens ? stream.spell(range) : "(...)";
}

/// `96`, or a formula such as `16 + 32*i`.
std::string describeOffset(const TokenStream& stream, const Access& access) {
    if (access.terms.empty())
        return std::to_string(*access.offset);
    std::string formula = *access.offset > 0 ? std::to_string(*access.offset) : "";
    for (const OffsetTerm& term : access.terms) {
        const ExprKind kind = term.index->kind;
        const bool needsParentheses =
            kind == ExprKind::Binary || kind == ExprKind::Conditional || kind == ExprKind::Assign;
        append(formula, "{}{}*{}{}{}", formula.empty() ? "" : " + ", term.stride, needsParentheses ? "(" : "",
               spellShort(stream, term.index->range), needsParentheses ? ")" : "");
    }
    return format("`{}`", formula);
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

/// How much of each stride is data, where some is not.
void explainStrides(Page& page, const MemberLayout& member) {
    const TypeLayout* array = &member;
    while (array->element && array->element->element)
        array = array->element;
    if (array->element && wastedPerElement(*array)) {
        const std::uint64_t padding = *wastedPerElement(*array);
        page.line(padding == 0 ? format("Each element fills its {}.", bytesText(*array->stride))
                               : format("Each element has {} of data in {}.", bytesText(*array->stride - padding),
                                        *array->stride));
    }
    const TypeLayout& matrix = member.innermost();
    if (matrix.stride) {
        const std::uint64_t data = *matrix.stride - *stridePadding(matrix);
        page.line(format("Each of the {} {} has {} of data in {}.", matrix.strideCount(),
                         matrix.isRowMajor ? "rows" : "columns", bytesText(data), *matrix.stride));
    }
}

void explainLength(Page& page, const MemberLayout& member) {
    const Type& type = *member.type;
    if (type.extent == Extent::Specialized)
        page.line("The length is its specialization constant's default; specializing it moves nothing.");
    else if (type.extent == Extent::SpecializedExpression)
        page.line("The length is an expression over specialization constants, which glslang lays out as one element.");
    else if (type.isUnsizedArray() && member.size)
        page.line("It does not grow with the buffer: its length comes from the highest constant index in the shader.");
    if (type.innermost().scalar == &scalarNamed("bool"))
        page.line("A `bool` is stored as a 32-bit integer.");
}

void explain(Page& page, const Unit& unit, const RecordLayout& owner, const MemberLayout& member) {
    addCause(page, member.cause);
    const MemberLayout* previous = member.member->index > 0 ? &member - 1 : nullptr;
    if (previous && previous->behindPadding == &member)
        page.line(format("It follows a hole of {}: {}.", bytesText(*previous->paddingAfter),
                         paddingReason(owner, *previous)));
    if (member.paddingAfter > 0U)
        page.line(format("The padding is there because {}.", paddingReason(owner, member)));
    explainStrides(page, member);
    explainLength(page, member);
    const Type& inner = member.type->innermost();
    if (const RecordLayout* target = inner.is(TypeKind::Reference) ? unit.layoutOf(*inner.record) : nullptr)
        page.line(format("It is an address. `{}` has {}.", inner.name, recordFacts(*target)));
}

void describeUse(Page& page, const Cursor& cursor, const Access& access, const Expr& use) {
    const Unit& unit = cursor.unit();
    page.line(memberFacts(*access.member));
    const Expr& place = withIndices(cursor, use);
    const Access whole = resolveAccess(place, cursor.bindings(), unit.layouts).value_or(access);
    if (whole.offset) {
        page.line(format("`{}` is at offset {} in `{}` ({})", spellShort(unit.stream, place.range),
                         describeOffset(unit.stream, whole), whole.block->record->name, packingLabel(*whole.block)));
    } else if (whole.cause != access.member->cause) {
        page.line(format("Its place in `{}` is unknown: {}.", whole.block->record->name, whole.cause));
    }
    explain(page, unit, *access.owner, *access.member);
}

} // namespace

Page describeMember(const Cursor& cursor, const Member& member, const Expr* use) {
    const Unit& unit = cursor.unit();
    Page page;
    if (member.owner->is(RecordKind::Interface))
        return page;
    page.code(spell(*member.type, member.name));
    if (const std::optional<Access> access =
            use ? resolveAccess(*use, cursor.bindings(), unit.layouts) : std::nullopt) {
        describeUse(page, cursor, *access, *use);
        return page;
    }

    Layouts scratch(unit.layouts.context());
    const std::vector<const RecordLayout*> layouts = layoutsToShow(unit, *member.owner, scratch);
    if (layouts.size() == 1) {
        const RecordLayout& owner = *layouts.front();
        page.line(memberFacts(owner[member]));
        page.line(format("In `{}`: {}.", owner.record->name, packingOrigin(owner)));
        explain(page, unit, owner, owner[member]);
    } else {
        for (const RecordLayout* owner : layouts)
            page.line(format("{}: {}", packingOrigin(*owner), memberFacts((*owner)[member])));
        addCause(page, (*layouts.front())[member].cause);
        if (!layouts.front()->user)
            page.line(format("No block uses `{}`, so nothing fixes its packing.", member.owner->name));
    }
    if (use && layouts.front()->user)
        page.line("This is a copy in a variable, which has no fixed layout.");
    return page;
}

} // namespace glslayout
