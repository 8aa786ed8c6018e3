#include "analysis/host/c_placement.hpp"
#include "analysis/host/shared_headers.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The struct that a block only wraps, as in `T value` or `T items[]`, is the layout that matters.
std::uint32_t wrapperDepth(const RecordLayout& layout) {
    const RecordLayout* inner = layout.members.size() == 1 ? layout.members[0].innermost().record : nullptr;
    return inner ? 1 + wrapperDepth(*inner) : 0;
}

/// For a struct that a C or C++ compiler reads too.
void addCPlacement(Page& page, const Unit& unit, const Record& record, std::span<const RecordLayout* const> layouts) {
    if (std::ranges::count(structsSharedWithC(unit), &record) == 0)
        return;
    CPlacement placement(unit);
    std::string agreeing;
    for (const RecordLayout* layout : layouts) {
        if (!layout->cause.empty())
            continue;
        if (const std::optional<CDifference> difference = placement.compare(*layout))
            page.line(format("A C compiler places it otherwise: {}.", describe(*difference, layout->packing)));
        else if (agreeing.find(nameOf(layout->packing)) == std::string::npos)
            appendItem(agreeing, " and ", nameOf(layout->packing));
    }
    if (!agreeing.empty())
        page.line(format("A C compiler places it the same way as {}.", agreeing));
}

} // namespace

Page describeRecord(const Unit& unit, const Record& record) {
    Page page;
    if (record.is(RecordKind::Interface))
        return page;
    page.code(describeKindAndName(record));
    Layouts scratch(unit.layouts.context());
    const std::vector<const RecordLayout*> layouts = layoutsToShow(unit, record, scratch);
    if (layouts.empty()) {
        addCause(page, format("`{}` is only forward-declared", record.name));
        return page;
    }
    for (const RecordLayout* layout : layouts)
        page.line(format("{}{}{}", packingOrigin(*layout), factSeparator, recordFacts(*layout)));
    addCause(page, layouts.front()->cause);
    addCPlacement(page, unit, record, layouts);
    page.table(layouts.size() > 1 ? comparisonTable(layouts, mostHoverRows)
                                  : layoutTable(*layouts.front(), {wrapperDepth(*layouts.front()), mostHoverRows}));
    return page;
}

} // namespace glslayout
