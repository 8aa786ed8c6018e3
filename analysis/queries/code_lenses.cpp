#include "analysis/queries/code_lenses.hpp"

#include "analysis/host/strides.hpp"
#include "analysis/queries/packing_text.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/queries/reflection_labels.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

namespace glslayout {
namespace {

std::string titleOfUsed(std::span<const RecordLayout* const> layouts) {
    const std::string facts = describePerPacking(layouts, describeSizeAndWaste);
    // Facts that differ name their packings themselves.
    return facts == describeSizeAndWaste(*layouts.front()) ? packingLabels(layouts) + " · " + facts : facts;
}

/// A struct that no block holds has no packing, so the usual ones are compared.
std::string titleOfUnused(std::span<const RecordLayout* const> layouts) {
    return layouts[0]->size ? "in no block · " + describePerPacking(layouts, describeSize) : "";
}

void addWorkgroupLens(const Unit& unit, const SourceFile& file, std::vector<CodeLens>& lenses) {
    const Reflection reflection = reflect(unit);
    const std::string shared = describeSharedTotal(reflection);
    if (!reflection.workgroupDeclaration || shared.empty())
        return;
    const Location start = unit.stream.locate(reflection.workgroupDeclaration->range.begin);
    std::string title = describeWorkgroup(reflection);
    appendFact(title, "shared " + shared);
    if (start.file == &file)
        lenses.push_back({nullptr, start.span, start.span.begin, std::move(title)});
}

} // namespace

std::vector<CodeLens> codeLenses(const Unit& unit, const SourceFile& file) {
    const TokenStream& stream = unit.stream;
    Layouts trials(unit.layouts.context());
    std::vector<CodeLens> lenses;
    for (const Record* record : unit.globals.records) {
        const Location name = stream.locate(record->token);
        const std::span<const RecordLayout* const> layouts = unit.packingsOf(*record);
        if (name.file != &file || record->is(RecordKind::Interface) || lenses.size() == limits::listedEntries)
            continue;
        if (layouts.empty() && unit.mayBeHeldElsewhere(*record))
            continue;
        std::string title =
            layouts.empty() ? titleOfUnused(layoutsToShow(unit, *record, trials)) : titleOfUsed(layouts);
        if (title.empty())
            continue;
        if (const Bytes rounded = layouts.empty() ? Bytes() : uploadSize(*layouts[0], unit.target().env);
            rounded && rounded > layouts[0]->size)
            append(title, " · {} needs {}", isVulkan(unit.target().env) ? "Vulkan" : "OpenGL", *rounded);
        // One use of a macro may declare several, so each says which it is.
        const Origin::Kind origin = stream.originOf(record->token).kind;
        if (origin != Origin::Kind::Source)
            title = format("{}: {}", record->name, title);
        const Location start = stream.locate(record->declaration->range.begin);
        lenses.push_back(
            {record, name.span, start.file == &file ? start.span.begin : name.span.begin, std::move(title)});
    }
    addWorkgroupLens(unit, file, lenses);
    return lenses;
}

} // namespace glslayout
