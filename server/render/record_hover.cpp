#include "analysis/support/format.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

namespace glslayout {

void addRecord(Page& page, const RecordHover& hover) {
    const Record& record = *hover.record;
    const std::vector<const RecordLayout*>& layouts = hover.layouts;
    page.code(describeKindAndName(record));
    if (layouts.empty()) {
        addCause(page, format("`{}` is only forward-declared", record.name));
        return;
    }
    for (const RecordLayout* layout : layouts)
        page.line(format("{}{}{}", packingOrigin(*layout), factSeparator, recordFacts(*layout)));
    addCause(page, layouts.front()->cause);
    page.line(hover.whyNoPacking);
    page.table(layouts.size() > 1 ? comparisonTable(layouts, mostHoverRows)
                                  : layoutTable(*layouts.front(), {hover.wrapperDepth, mostHoverRows}));
}

} // namespace glslayout
