#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

namespace glslayout {
namespace {

void addCPlacement(Page& page, std::span<const CComparison> comparisons) {
    std::string agreeing;
    for (const auto& [packing, difference] : comparisons) {
        if (difference)
            page.line(format("A C compiler places it otherwise: {}.", describe(*difference, packing)));
        else if (agreeing.find(nameOf(packing)) == std::string::npos)
            appendItem(agreeing, " and ", nameOf(packing));
    }
    if (!agreeing.empty())
        page.line(format("A C compiler places it the same way as {}.", agreeing));
}

} // namespace

Page describeRecord(const RecordHover& hover) {
    const Record& record = *hover.record;
    const std::vector<const RecordLayout*>& layouts = hover.layouts;
    Page page;
    page.code(describeKindAndName(record));
    if (layouts.empty()) {
        addCause(page, format("`{}` is only forward-declared", record.name));
        return page;
    }
    for (const RecordLayout* layout : layouts)
        page.line(format("{}{}{}", packingOrigin(*layout), factSeparator, recordFacts(*layout)));
    addCause(page, layouts.front()->cause);
    page.line(hover.whyNoPacking);
    addCPlacement(page, hover.inC);
    page.table(layouts.size() > 1 ? comparisonTable(layouts, mostHoverRows)
                                  : layoutTable(*layouts.front(), {hover.wrapperDepth, mostHoverRows}));
    return page;
}

} // namespace glslayout
