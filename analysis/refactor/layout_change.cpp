#include "analysis/refactor/layout_change.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string describeNumber(std::string_view what, std::string_view name, Bytes before, Bytes after) {
    if (before == after)
        return {};
    if (before && after)
        return format("changes the {} of `{}` from {} to {}", what, name, *before, *after);
    return format("changes the {} of `{}`", what, name);
}

/// Lower for what tells more about a change. Padding members come last, since nobody minds where they are.
auto rankOf(const Difference& difference) {
    const bool isOwnMove = difference.is(DifferenceKind::Offset) && difference.path.size() == 1;
    const bool isOfType = difference.is(DifferenceKind::ScalarType) || difference.is(DifferenceKind::Dimensions) ||
                          difference.is(DifferenceKind::ArrayLength) || difference.is(DifferenceKind::TypeName);
    return std::tuple(!isOwnMove, difference.isInPadding(), isOfType);
}

std::string describeMembers(std::vector<Difference> differences) {
    std::erase_if(differences, [](const Difference& difference) {
        return difference.path.empty() || difference.is(DifferenceKind::Unpaired);
    });
    if (differences.empty())
        return {};
    const Difference& chief = *std::ranges::min_element(differences, {}, rankOf);
    const std::string_view name = chief.path.back().first->name;
    switch (chief.kind) {
    case DifferenceKind::Offset: {
        const auto moves = std::ranges::count_if(differences, [&](const Difference& other) {
            return other.is(DifferenceKind::Offset) && other.path.size() == chief.path.size();
        });
        return format("moves `{}` from {} to {}{}", name, chief.inFirst, chief.inSecond,
                      moves > 1 ? format(", and {} more", moves - 1) : "");
    }
    case DifferenceKind::RuntimeSized:
        return format("`{}` then {} with the buffer", name, chief.inSecond ? "grows" : "no longer grows");
    case DifferenceKind::MatrixOrder: return format("changes the matrix order of `{}`", name);
    case DifferenceKind::MatrixStride: return describeNumber("matrix stride", name, chief.inFirst, chief.inSecond);
    case DifferenceKind::ArrayStride: return describeNumber("stride", name, chief.inFirst, chief.inSecond);
    case DifferenceKind::Size: return describeNumber("size", name, chief.inFirst, chief.inSecond);
    default: return format("changes the type of `{}`", name);
    }
}

} // namespace

std::string describeChange(const RecordLayout& before, const RecordLayout& after) {
    if (!before.size || !after.size || before.openedMembers > limits::openedMembers)
        return "may move members";
    Shapes shapes;
    std::string text = describeMembers(compareShapes(shapes.of(before), shapes.of(after)).differences);

    const Record& record = *before.record;
    if (text.empty())
        text = describeNumber("size", record.name, before.size, after.size);
    if (text.empty() && record.is(RecordKind::Struct) && before.packing == after.packing)
        text = describeNumber("alignment", record.name, before.alignment, after.alignment);
    if (text.empty())
        text = describeNumber("pointer stride", record.name, before.pointerStride, after.pointerStride);
    return text;
}

} // namespace glslayout
