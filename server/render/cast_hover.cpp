#include "analysis/addresses/comparison_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The type's name, then a line for each field.
std::vector<std::string> columnOf(const CastSide& side, Bytes secondElement) {
    const RecordLayout& layout = *side.layout;
    const std::span<const Field> fields = side.fields;
    const std::span<const Field> shown = fields.first(std::min(fields.size(), mostHoverRows));
    std::vector<std::string> lines{format("offset  {} ({})", layout.record->name, packingLabel(layout))};
    for (const Field& field : shown)
        lines.push_back(format("{:>6}  {}", bytesCell(field.offset), declarationOf(*field.layout->member)));
    if (fields.size() > shown.size())
        lines.push_back(format("and {} more members", fields.size() - shown.size()));
    if (secondElement)
        lines.push_back(format("{:>6}  {}[1]", *secondElement, side.array->name()));
    return lines;
}

std::string sideBySide(const CastHover& hover) {
    const CastComparison& comparison = *hover.comparison;
    std::vector<std::string> left = columnOf(comparison.source, hover.secondOfSource);
    std::vector<std::string> right = columnOf(comparison.target, hover.secondOfTarget);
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

std::string describeNeed(const CastHover& hover) {
    const RecordLayout& target = *hover.comparison->target.layout;
    if (!target.size)
        return format("How many bytes `{}` needs is unknown.", target.record->name);
    std::string text = format("`{}` needs {}", target.record->name, bytesText(*target.size));
    if (const MemberLayout* array = target.runtimeArray())
        append(text, ", and {} for each element of `{}`", describeBytes(array->stride), array->member->name);
    if (hover.excess)
        append(text, ", {} more than `{}`", *hover.excess, hover.comparison->source.name());
    return text + '.';
}

void addMisalignment(Page& page, const Cast& cast) {
    if (cast.misalignment)
        page.line(format("Misaligned: {}.", describe(*cast.misalignment)));
}

} // namespace

void addCast(Page& page, const CastHover& hover) {
    if (hover.target) {
        addRecord(page, *hover.target);
        addMisalignment(page, hover.cast);
        return;
    }
    const CastComparison& comparison = *hover.comparison;
    const RecordLayout& target = *comparison.target.layout;
    page.code(format("{}({})", comparison.target.name(), comparison.source.name()));
    page.line(describeAgreement(comparison));
    page.line(describeNeed(hover));
    page.line(recordFacts(target));
    addMisalignment(page, hover.cast);
    addCause(page, target.cause.empty() ? comparison.source.layout->cause : target.cause);
    page.table(sideBySide(hover));
}

} // namespace glslayout
