#include "analysis/queries/record_layouts.hpp"

namespace glslayout {

std::vector<const RecordLayout*> layoutsToShow(const Unit& unit, const Record& record, Layouts& scratch) {
    const std::span<const RecordLayout* const> used = unit.layouts.of(record);
    if (!used.empty() || !record.is(RecordKind::Struct))
        return {used.begin(), used.end()};
    return {&scratch.layOutStruct(record, Packing::Std140), &scratch.layOutStruct(record, Packing::Std430),
            &scratch.layOutStruct(record, Packing::Scalar)};
}

} // namespace glslayout
