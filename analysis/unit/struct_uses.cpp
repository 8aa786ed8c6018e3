#include "analysis/unit/struct_uses.hpp"

#include "analysis/unit/unit.hpp"

#include <algorithm>

namespace glslayout {

std::vector<StructUse> structUsesOf(const Unit& unit) {
    std::vector<StructUse> uses;
    for (const Record* record : unit.globals.records) {
        const SourceFile* file = unit.stream.locate(record->token).file;
        if (!record->is(RecordKind::Struct) || file == &unit.stream.root())
            continue;
        for (const RecordLayout* layout : unit.layouts.of(*record))
            uses.push_back({file->path(), std::string(record->name), layout->packing, layout->isRowMajor,
                            std::string(layout->user->name)});
    }
    return uses;
}

void borrowPackings(Unit& unit, const OtherReaders& others) {
    unit.knowsAllReaders = others.areAllKnown;
    if (others.uses.empty())
        return;
    unit.borrowedLayouts = Layouts(unit.layouts.context());
    for (const Record* record : unit.globals.records) {
        const auto nameOf = [](const StructUse& use) {
            return std::pair<std::string_view, std::string_view>(use.path, use.name);
        };
        const std::pair<std::string_view, std::string_view> name(unit.stream.locate(record->token).file->path(),
                                                                 record->name);
        const auto uses = std::ranges::equal_range(others.uses, name, {}, nameOf);
        if (uses.empty() || !record->is(RecordKind::Struct))
            continue;
        const std::span<const RecordLayout* const> own = unit.layouts.of(*record);
        std::vector<const RecordLayout*>& layouts = unit.allPackings[record] = {own.begin(), own.end()};
        for (const StructUse& use : uses) {
            const RecordLayout& layout =
                unit.borrowedLayouts.layOutStructFor(use.block, *record, use.packing, use.isRowMajor);
            const auto isSame = [&](const RecordLayout* known) {
                return known->packing == layout.packing && known->isRowMajor == layout.isRowMajor;
            };
            if (std::ranges::none_of(layouts, isSame))
                layouts.push_back(&layout);
        }
    }
}

} // namespace glslayout
