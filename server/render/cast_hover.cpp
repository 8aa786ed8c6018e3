#include "analysis/addresses/comparison_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The type's name, then a line for each field.
std::vector<std::string> columnOf(const CastSide& side) {
    const RecordLayout& layout = *side.layout;
    const std::span<const Field> fields = side.fields;
    const std::span<const Field> shown = fields.first(std::min(fields.size(), mostHoverRows));
    std::vector<std::string> lines{format("offset  {} ({})", layout.record->name, packingLabel(layout))};
    for (const Field& field : shown)
        lines.push_back(format("{:>6}  {}", bytesCell(field.offset), declarationOf(*field.layout->member)));
    if (fields.size() > shown.size())
        lines.push_back(format("and {} more members", fields.size() - shown.size()));
    if (side.array)
        lines.push_back(
            format("{:>6}  {}[1]", side.array->offset.value_or(0) + *side.array->layout->stride, side.array->name()));
    return lines;
}

std::string sideBySide(const CastComparison& comparison) {
    std::vector<std::string> left = columnOf(comparison.source);
    std::vector<std::string> right = columnOf(comparison.target);
    const std::size_t width = std::ranges::max(left, {}, &std::string::size).size();
    const std::size_t rows = std::max(left.size(), right.size());
    left.resize(rows);
    right.resize(rows);
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        const bool agrees = row > 0 && row <= std::min(comparison.agreeing, mostHoverRows);
        if (right[row].empty())
            append(text, "{}\n", left[row]);
        else
            append(text, "{:<{}}  {} {}\n", left[row], width, agrees ? '=' : '|', right[row]);
    }
    return text;
}

std::string describeNeed(const RecordLayout& source, const RecordLayout& target) {
    if (!target.size)
        return format("How many bytes `{}` needs is unknown.", target.record->name);
    std::string text = format("`{}` needs {}", target.record->name, bytesText(*target.size));
    if (const MemberLayout* array = target.runtimeArray())
        append(text, ", and {} for each element of `{}`", describeBytes(array->stride), array->member->name);
    else if (source.size && !source.runtimeArray() && *target.size > *source.size)
        append(text, ", {} more than `{}`", *target.size - *source.size, source.record->name);
    return text + '.';
}

void addMisalignment(Page& page, const Cast& cast) {
    if (cast.misalignment)
        page.line(format("Misaligned: {}.", describe(*cast.misalignment)));
}

} // namespace

Page describeCast(const Unit& unit, const Cast& cast) {
    const RecordLayout* source = cast.source ? unit.layoutOf(*cast.source) : nullptr;
    const RecordLayout* target = unit.layoutOf(*cast.target);
    if (!source || !target || source == target) {
        Page page = describeRecord(hoverOf(unit, *cast.target));
        addMisalignment(page, cast);
        return page;
    }
    const CastComparison comparison = compareReferences(*source, *target);
    Page page;
    page.code(format("{}({})", cast.target->name, cast.source->name));
    page.line(describeAgreement(comparison));
    page.line(describeNeed(*source, *target));
    page.line(recordFacts(*target));
    addMisalignment(page, cast);
    addCause(page, target->cause.empty() ? source->cause : target->cause);
    page.table(sideBySide(comparison));
    return page;
}

} // namespace glslayout
