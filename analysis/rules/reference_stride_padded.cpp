#include "analysis/addresses/expressions.hpp"
#include "analysis/refactor/block_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The pointer stride that the members' own alignment would give.
std::uint64_t naturalStride(const RecordLayout& layout) {
    return roundUp(*layout.size, *layout.alignment);
}

bool isPaddedByDefault(const TokenStream& stream, const RecordLayout& layout) {
    const Record& record = *layout.record;
    // An alignment on the forward declaration is another rule's fault.
    const bool isMisplaced =
        record.forwardDeclaration &&
        findLayoutQualifier(stream, record.forwardDeclaration->qualifiers, LayoutId::BufferReferenceAlign);
    return layout.pointerStride && !record.referenceAlign.isWritten() && !isMisplaced &&
           *layout.pointerStride > naturalStride(layout);
}

/// `ref[0]` stays where it is, and the constant `T(0ul) + 1` only measures.
bool steps(const Expr& arithmetic, const Bindings& bindings) {
    const Expr& count = arithmetic.right();
    return count.kind != ExprKind::Error && bindings[count].integer() != 0 && !bindings[arithmetic].value;
}

std::vector<Fix> writeAlignment(const Unit& unit, const RecordLayout& layout) {
    std::vector<Fix> fixes;
    offerReferenceAlignment(
        unit, layout, *layout.alignment,
        format("Write `buffer_reference_align = {}` on `{}`", *layout.alignment, layout.record->name), fixes);
    return fixes;
}

void report(RuleContext& context, const Expr& use, const RecordLayout& layout) {
    const Record& record = *layout.record;
    context.report({
        .location = context.locate(use.range),
        .message =
            format("this steps by {} bytes, where an array of the members of `{}` steps by {}: its size is rounded "
                   "up to the default alignment of {}",
                   *layout.pointerStride, record.name, naturalStride(layout), defaultReferenceAlignment),
        .related = {{context.locate(record.token), format("`{}` has no `buffer_reference_align`", record.name)}},
        .fixes = [&unit = context.unit, &layout] { return writeAlignment(unit, layout); },
    });
}

void check(RuleContext& context) {
    const auto isPadded = [&](const RecordLayout* layout) { return isPaddedByDefault(context.unit.stream, *layout); };
    if (std::ranges::none_of(context.blocks(), isPadded))
        return;
    for (const Body& body : context.notableBodies()) {
        for (const Expr* expr : body.tree.expressions) {
            const Record* stepped = steppedType(*expr, body.bindings);
            const RecordLayout* layout = stepped && stepped->isFinished() ? context.unit.layoutOf(*stepped) : nullptr;
            if (layout && isPadded(layout) && steps(*expr, body.bindings))
                report(context, *expr, *layout);
        }
    }
}

} // namespace

extern const Rule referenceStridePadded{
    .name = "reference-stride-padded",
    .severity = Severity::Warning,
    .summary =
        "`ref[i]` or `ref + i` steps further than an array would, because the alignment was left at its default.",
    .explanation =
        R"(A reference steps by its size rounded up to `buffer_reference_align`, which is 16 unless written. Over records
that the host packs tightly, every element but the first is then read from the wrong place.

The fix writes the members' own alignment. If the records really are 16 bytes apart, write
`buffer_reference_align = 16`: the rule stays silent for any alignment that is written.)",
    .wrong = R"(layout(buffer_reference, scalar) buffer Vertex { vec3 at; };
vec3 corner(Vertex vertices, uint i) { return vertices[i].at; })",
    .right = R"(layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Vertex { vec3 at; };
vec3 corner(Vertex vertices, uint i) { return vertices[i].at; })",
    .check = check,
};

} // namespace glslayout
