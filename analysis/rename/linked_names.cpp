#include "analysis/rename/linked_names.hpp"

#include "analysis/refactor/linking.hpp"
#include "analysis/refactor/reach.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The struct or block that a symbol is, or is a member of.
const Record* recordOf(const Symbol& symbol) {
    return symbol.asMember() ? symbol.asMember()->owner : symbol.asRecord();
}

bool isMatchedByName(const Unit& unit, const Symbol& symbol) {
    if (const Record* record = recordOf(symbol))
        return !record->is(RecordKind::Struct) || !unit.layouts.of(*record).empty() ||
               isPassedBetweenStages(unit, *record);
    // The name of a block's instance is each stage's own.
    if (symbol.kind != SymbolKind::Variable ||
        (symbol.declaration->type.record && symbol.declaration->type.record->isBlock))
        return false;
    const Qualifiers& qualifiers = symbol.declaration->qualifiers;
    const auto isLocation = [&](const LayoutQualifier& qualifier) {
        return unit.stream[qualifier.name].text() == "location";
    };
    const bool isVarying = qualifiers.storage == TokenKind::In || qualifiers.storage == TokenKind::Out ||
                           qualifiers.storage == TokenKind::OtherStorage;
    return qualifiers.storage == TokenKind::Uniform ||
           (isVarying && std::ranges::none_of(qualifiers.layout, isLocation));
}

/// The shader's other stages or, for an OpenGL shader whose name shows none, the shaders beside it that have the name.
std::vector<UnitPtr> partnersOf(const Unit& unit, bool mayBeOpenGl, std::string_view name, Codebase& codebase) {
    std::vector<UnitPtr> partners = codebase.otherStagesOf(unit);
    if (!partners.empty() || !mayBeOpenGl)
        return partners;
    for (const SourcePtr& file : codebase.filesSpelling(name, unit.stream.root())) {
        if (areInOneFolder(*file, unit.stream.root())) {
            std::ranges::copy_if(
                codebase.readersOf(*file).units, std::back_inserter(partners), [&](const UnitPtr& other) {
                    return other->target().stage != unit.target().stage && other->target().stage != Stage::Compute;
                });
        }
    }
    return partners;
}

const Symbol* findNamesake(const Unit& partner, const Symbol& symbol) {
    const Record* record = recordOf(symbol);
    if (!record)
        return partner.globals.globals.find(Name::of(symbol.name)).symbol;
    const auto copy = std::ranges::find(partner.globals.records, record->name, &Record::name);
    if (copy == partner.globals.records.end())
        return nullptr;
    return symbol.asMember() ? static_cast<const Symbol*>((*copy)->findMember(symbol.name)) : *copy;
}

} // namespace

Obstacle findLinkedNamesake(const SymbolSearch& search, Codebase& codebase) {
    // One file may hold several stages.
    std::set<std::pair<std::string_view, Stage>> renamedShaders;
    for (const Reading& reading : search.readings) {
        if (!reading.symbols.empty())
            renamedShaders.emplace(reading.unit->stream.root().path(), reading.unit->target().stage);
    }
    for (const Reading& reading : search.readings) {
        const Unit& unit = *reading.unit;
        const Mention* declaration =
            reading.symbols.empty() ? nullptr : unit.globals.mentionAt(*reading.symbols.begin());
        if (!declaration || search.subject.isLocal || !isMatchedByName(unit, *declaration->symbol))
            continue;
        const Record* record = recordOf(*declaration->symbol);
        const bool mayBeOpenGl = isLinkedByOpenGl(unit) || (record && !isForVulkanAlone(unit, *record));
        for (const UnitPtr& partner : partnersOf(unit, mayBeOpenGl, search.name, codebase)) {
            const Symbol* namesake = findNamesake(*partner, *declaration->symbol);
            if (namesake && (mayBeOpenGl || isLinkedByOpenGl(*partner)) && isMatchedByName(*partner, *namesake) &&
                !renamedShaders.contains({partner->stream.root().path(), partner->target().stage}))
                return format("{} declares it too, and OpenGL links stages by name",
                              fileAndLine(partner->stream.locate(namesake->token)));
        }
    }
    return std::nullopt;
}

} // namespace glslayout
