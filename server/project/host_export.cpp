#include "server/project/host_export.hpp"

#include "analysis/queries/cursor.hpp"

#include <algorithm>

namespace glslayout {

std::string exportFile(std::span<const Analysis> sections, ExportOptions options) {
    std::vector<std::string> wanted = options.names;
    std::vector<const Unit*> units;
    for (const Analysis& section : sections) {
        units.push_back(section.unit.get());
        for (const RecordLayout* block :
             options.names.empty() ? section.unit->blocks() : std::vector<const RecordLayout*>())
            wanted.emplace_back(block->record->name);
    }
    for (const Analysis& section : sections) {
        if (std::ranges::all_of(wanted, [&](const std::string& name) { return findRecord(*section.unit, name); }))
            return exportFile(section, std::move(options));
    }
    if (sections.front().isThroughIncluder()) {
        options.covers = [&](const SourceFile& file) {
            return std::ranges::any_of(sections, [&](const Analysis& section) { return section.covers(file); });
        };
    }
    return exportHostCode(units, options);
}

} // namespace glslayout
