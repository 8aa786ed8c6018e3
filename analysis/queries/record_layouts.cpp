#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

std::vector<const RecordLayout*> layoutsToShow(const Unit& unit, const Record& record, Layouts& scratch) {
    const std::span<const RecordLayout* const> used = unit.packingsOf(record);
    if (!used.empty() || !record.is(RecordKind::Struct))
        return {used.begin(), used.end()};
    return {&scratch.layOutStruct(record, Packing::Std140), &scratch.layOutStruct(record, Packing::Std430),
            &scratch.layOutStruct(record, Packing::Scalar)};
}

std::string whyNoPacking(const Unit& unit, const Record& record) {
    if (!record.is(RecordKind::Struct) || !unit.packingsOf(record).empty())
        return {};
    if (unit.mayBeHeldElsewhere(record))
        return format("No block of this shader uses `{}`, so these packings are only for comparison.", record.name);
    return format("No block uses `{}`, so nothing fixes its packing.", record.name);
}

std::string_view whyIncomplete(const RecordLayout& layout) {
    std::string_view cause = layout.cause;
    for (const MemberLayout& member : layout.members)
        cause = cause.empty() ? member.cause : cause;
    return cause;
}

} // namespace glslayout
