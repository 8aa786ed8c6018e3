#include "server/cli/named_layouts.hpp"

#include "analysis/dialects/written_includes.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/limit_breaches.hpp"

#include <algorithm>

namespace glslayout {

NamedLayouts layoutsNamed(const Inputs& inputs, Analysis analysis, std::string_view type) {
    NamedLayouts named{inputs.nameOf(analysis.file->path()), std::move(analysis)};
    const Unit& unit = *named.analysis.unit;
    if (const std::vector<LimitBreach> breaches = limitBreaches(unit); !breaches.empty())
        throw CommandError(format("{}: {}", named.name, breaches.front().message));
    for (const Include& include : unit.stream.includes) {
        if (!include.file)
            printProblem(format("{}: {}", named.name, whyNotIncluded(include)));
    }
    named.scratch = Layouts(unit.layouts.context());
    for (const Record* record : unit.globals.records) {
        const bool isCovered = named.analysis.covers(*unit.stream.locate(record->token).file);
        if (isCovered && (type.empty() || record->name == type))
            std::ranges::copy(layoutsToShow(unit, *record, named.scratch), std::back_inserter(named.layouts));
    }
    return named;
}

void refuseMissingType(std::string_view type) {
    throw CommandError(format("there is no struct or block `{}`", type));
}

} // namespace glslayout
