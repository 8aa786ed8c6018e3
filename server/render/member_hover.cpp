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

void explainStrides(Page& page, const PlacedMember& member) {
    if (const std::optional<StrideUse>& use = member.elements) {
        page.line(use->data == use->stride
                      ? format("Each element fills its {}.", bytesText(use->stride))
                      : format("Each element has {} of data in {}.", bytesText(use->data), use->stride));
    }
    if (const std::optional<StrideUse>& use = member.columns) {
        const TypeLayout& matrix = member.layout->innermost();
        page.line(format("Each of the {} {} has {} of data in {}.", matrix.strideCount(),
                         matrix.isRowMajor ? "rows" : "columns", bytesText(use->data), use->stride));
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

void explain(Page& page, const PlacedMember& placed) {
    const MemberLayout& member = *placed.layout;
    addCause(page, member.cause);
    if (const MemberLayout* previous = placed.paddedPrevious)
        page.line(format("It follows a hole of {}: {}.", bytesText(*previous->paddingAfter),
                         paddingReason(*placed.owner, *previous)));
    if (member.paddingAfter > 0U)
        page.line(format("The padding is there because {}.", paddingReason(*placed.owner, member)));
    explainStrides(page, placed);
    explainLength(page, member);
    if (placed.pointee)
        page.line(
            format("It is an address. `{}` has {}.", member.type->innermost().name, recordFacts(*placed.pointee)));
}

void addPlaceInBlock(Page& page, const TokenStream& stream, const BlockAccess& use, const MemberLayout& member) {
    const Access& access = use.access;
    if (access.offset) {
        page.line(format("`{}` is at offset {} in `{}` ({})", spellShort(stream, use.expr->range),
                         describeOffset(stream, access), access.block->record->name, packingLabel(*access.block)));
    } else if (access.cause != member.cause) {
        page.line(format("Its place in `{}` is unknown: {}.", access.block->record->name, access.cause));
    }
}

} // namespace

void addMember(Page& page, const Unit& unit, const MemberHover& hover) {
    const Member& member = *hover.member;
    const PlacedMember& first = hover.placements.front();
    page.code(spell(*member.type, member.name));
    if (hover.placements.size() == 1) {
        page.line(memberFacts(*first.layout));
        if (hover.access)
            addPlaceInBlock(page, unit.stream, *hover.access, *first.layout);
        else
            page.line(format("In `{}`: {}.", first.owner->record->name, packingOrigin(*first.owner)));
        explain(page, first);
    } else {
        for (const PlacedMember& placed : hover.placements)
            page.line(format("{}: {}", packingOrigin(*placed.owner), memberFacts(*placed.layout)));
        addCause(page, first.layout->cause);
        page.line(hover.whyNoPacking);
    }
    if (hover.isCopy)
        page.line("This is a copy in a variable, which has no fixed layout.");
}

} // namespace glslayout
