#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/refactor/block_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <bit>

namespace glslayout {
namespace {

std::vector<Fix> validValues(const Unit& unit, const RecordLayout& layout) {
    const std::uint32_t written = *layout.record->referenceAlign.value;
    const std::uint32_t lowest = widestScalarOf(*layout.record).size;
    const std::uint32_t below = std::bit_floor(written);
    const bool isNearerAbove = written - below > below / 2 && below <= INT32_MAX / 2;
    const std::uint32_t nearest = std::max(isNearerAbove ? 2 * below : below, lowest);

    std::vector<Fix> fixes;
    const auto offer = [&](std::uint64_t alignment, std::string_view reason) {
        offerReferenceAlignment(unit, layout, alignment, format("Change the alignment to {}, {}", alignment, reason),
                                fixes);
    };
    // Addresses that are 12 bytes apart are aligned to 4, and to neither 8 nor 16.
    if (const std::uint64_t divisor = alignmentOf(written); divisor >= lowest && divisor < nearest)
        offer(divisor, format("which every multiple of {} has", written));
    offer(nearest, "the nearest valid value");
    return fixes;
}

void check(RuleContext& context) {
    for (const RecordLayout* layout : context.blocks()) {
        const Record& record = *layout->record;
        const QualifierValue& alignment = record.referenceAlign;
        if (!record.is(RecordKind::BufferReference) || !alignment.value || std::has_single_bit(*alignment.value))
            continue;
        context.report({
            .location = context.locate(alignment.syntax->range),
            .message =
                format("the alignment of `{}` is {}, which is not a power of two", record.name, *alignment.value),
            .fixes = [&unit = context.unit, layout] { return validValues(unit, *layout); },
        });
    }
}

} // namespace

extern const Rule referenceAlignNotPowerOfTwo{
    .name = "reference-align-not-power-of-two",
    .severity = Severity::Error,
    .summary = "`buffer_reference_align` is not a power of two.",
    .explanation =
        R"(The qualifier says what every address of this type is a multiple of. It is not the size of a record: for records
that are 12 bytes apart it is 4, and `ref + 1` then steps by 12.

The fixes write the largest power of two that divides the value, or the nearest one. Neither goes below the widest
scalar of the type.)",
    .wrong = "layout(buffer_reference, scalar, buffer_reference_align = 12) buffer Point { vec3 at; };",
    .right = "layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Point { vec3 at; };",
    .check = check,
};

} // namespace glslayout
