#include "analysis/queries/packing_text.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Such as `16 + 32 per element`.
std::string amount(std::uint64_t fixed, std::uint64_t perElement) {
    if (perElement == 0)
        return std::to_string(fixed);
    return fixed == 0 ? format("{} per element", perElement) : format("{} + {} per element", fixed, perElement);
}

} // namespace

std::string describeSize(const RecordLayout& layout) {
    const MemberLayout* array = layout.runtimeArray();
    if (!layout.size || (array && !array->stride))
        return "size unknown";
    return "size " + amount(*layout.size, array ? *array->stride : 0);
}

std::string describeSizeAndWaste(const RecordLayout& layout) {
    std::string text = describeSize(layout);
    const MemberLayout* array = layout.runtimeArray();
    const Bytes fixed = wastedBytes(layout);
    const Bytes perElement = array ? wastedPerElement(*array) : 0;
    if (fixed && perElement)
        appendFact(text, *fixed + *perElement == 0 ? "no padding" : "wasted " + amount(*fixed, *perElement));
    return text;
}

std::string packingLabel(const RecordLayout& layout) {
    return std::string(nameOf(layout.packing)) + (layout.isRowMajor && layout.record->hasMatrix ? " row_major" : "");
}

std::string packingLabels(std::span<const RecordLayout* const> layouts) {
    std::string text;
    for (const RecordLayout* layout : layouts)
        appendItem(text, ", ", packingLabel(*layout));
    return text;
}

std::string describePerPacking(std::span<const RecordLayout* const> layouts,
                               const std::function<std::string(const RecordLayout&)>& describe) {
    if (layouts.size() == 1)
        return describe(*layouts.front());
    struct Group {
        std::string description;
        std::string packings;
    };
    std::vector<Group> groups;
    for (const RecordLayout* layout : layouts) {
        std::string description = describe(*layout);
        const auto same = std::ranges::find(groups, description, &Group::description);
        if (same == groups.end())
            groups.push_back({std::move(description), packingLabel(*layout)});
        else
            same->packings += ", " + packingLabel(*layout);
    }
    if (groups.size() == 1)
        return std::move(groups[0].description);
    std::string text;
    for (const Group& group : groups) {
        if (!group.description.empty())
            appendItem(text, " | ", format("{}: {}", group.packings, group.description));
    }
    return text;
}

void appendFact(std::string& line, std::string_view fact) {
    appendItem(line, factSeparator, fact);
}

} // namespace glslayout
