#include "server/cli/show_page.hpp"

#include "server/render/byte_map_page.hpp"

#include <algorithm>

namespace glslayout {

void ShowPage::add(const NamedLayouts& shown, const Inputs& inputs) {
    const Unit& unit = *shown.analysis.unit;
    const std::string shader = inputs.nameOf(unit.stream.root().path());
    for (const ByteMap& map : byteMapsOf(shown.layouts)) {
        const RecordLayout& layout = *map.sides.front().layout;
        const Record& record = *layout.record;
        const auto [found, isNew] = entries_.try_emplace(byteMapHtml(map));
        PageEntry& entry = found->second;
        if (isNew)
            entry = pageEntryOf(layout, found->first);

        const Location name = unit.stream.locate(record.token);
        const SourceLine declaration{inputs.nameOf(name.file->path()), name.file->lines().lineOf(name.span.begin) + 1};
        entry.declarations.insert(declaration);
        if (!unit.packingsOf(record).empty()) {
            entry.isForComparison = false;
            packed_.emplace(declaration, record.name);
        }
        if (std::ranges::count(unit.layouts.of(record), &layout) > 0)
            entry.users.insert(shader);
    }
}

std::string ShowPage::html() const {
    std::vector<const PageEntry*> shown;
    for (const auto& drawn : entries_) {
        const PageEntry& entry = drawn.second;
        const auto isPacked = [&](const SourceLine& line) { return packed_.contains({line, entry.name}); };
        // A shader that only includes a struct has it in three packings, which say nothing once a real one is known.
        if (!entry.isForComparison || !std::ranges::all_of(entry.declarations, isPacked))
            shown.push_back(&entry);
    }
    return projectPage(std::move(shown));
}

} // namespace glslayout
