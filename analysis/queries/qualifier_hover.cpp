#include "analysis/queries/hover.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool affectsLayout(LayoutId id) {
    return id >= LayoutId::Std140 && id <= LayoutId::BufferReferenceAlign;
}

/// The member's declaration around the cursor, or else the global one.
const Declaration* declarationAt(const Cursor& cursor, const Record* record) {
    const auto among = [&](std::span<const Declaration* const> declarations) -> const Declaration* {
        const auto found =
            std::ranges::find_if(declarations, [&](const Declaration* d) { return d->range.contains(cursor.token()); });
        return found == declarations.end() ? nullptr : *found;
    };
    if (!record)
        return among(cursor.unit().tree.declarations);
    const Declaration* member = among(record->syntax->members);
    return member ? member : record->declaration;
}

const LayoutQualifier* qualifierAt(const Declaration& declaration, TokenIndex token) {
    const auto found = std::ranges::find(declaration.qualifiers.layout, token, &LayoutQualifier::name);
    return found == declaration.qualifiers.layout.end() ? nullptr : &*found;
}

std::vector<AlternativeSize> alternativesTo(const Unit& unit, const Record& block) {
    std::vector<AlternativeSize> alternatives;
    for (const Packing packing : fixedPackings) {
        if (packing == block.packing)
            continue;
        Record changed = block;
        changed.packing = packing;
        Layouts scratch(unit.layouts.context());
        const RecordLayout& layout = scratch.layOutBlock(changed);
        if (!layout.size)
            return {};
        const MemberLayout* array = layout.runtimeArray();
        alternatives.push_back({packing, *layout.size, array ? array->stride : std::nullopt});
    }
    return alternatives;
}

void addEffectOnBlock(QualifierHover& hover, const Unit& unit, const Declaration& declaration) {
    const Record& record = *hover.block->record;
    hover.isIgnoredAlign =
        hover.id == LayoutId::Align && !record.fixesOffsetsEarly() && !unit.layouts.context().isDriverCompiled;
    hover.isOnBlock = &declaration == record.declaration;
    if (hover.isOnBlock && packingOf(hover.id))
        hover.alternatives = alternativesTo(unit, record);
    for (const MemberLayout& member : hover.block->members) {
        if (member.member->declaration == &declaration && member.member->declarator)
            hover.members.push_back(&member);
    }
}

} // namespace

std::optional<QualifierHover> qualifierHoverAt(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    const Record* record = cursor.enclosingRecord();
    const Declaration* declaration = declarationAt(cursor, record);
    const LayoutQualifier* qualifier = declaration ? qualifierAt(*declaration, cursor.token()) : nullptr;
    const LayoutId id = qualifier ? layoutIdOf(unit.stream, *qualifier) : LayoutId::Unknown;
    // An atomic counter's `offset` is another thing.
    if (!affectsLayout(id) || (!record && !declaration->declarators.empty()))
        return std::nullopt;

    QualifierHover hover{.id = id,
                         .range = qualifier->range,
                         .meaning = findWord(WordKind::Layout, unit.stream[qualifier->name].text())->meaning,
                         .block = record ? unit.layoutOf(*record) : nullptr};
    if (hover.block)
        addEffectOnBlock(hover, unit, *declaration);
    else if (id == LayoutId::BufferReferenceAlign || (record && id == LayoutId::BufferReference))
        hover.isMisplaced = true;
    else if (!record && !declaration->type.name)
        hover.defaultFor = declaration->qualifiers.range.end - 1;
    return hover;
}

} // namespace glslayout
