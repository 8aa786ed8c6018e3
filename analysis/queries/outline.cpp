#include "analysis/queries/outline.hpp"

#include "analysis/queries/packing_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string signatureOf(const Function& function) {
    std::string parameters;
    for (const Symbol* parameter : function.parameters)
        appendItem(parameters, ", ", spell(*parameter->type));
    return format("{} ({})", spell(*function.type), parameters);
}

std::string offsetOf(const Member& member, std::span<const RecordLayout* const> layouts) {
    return describePerPacking(layouts, [&](const RecordLayout& layout) {
        return layout[member].offset ? "offset " + std::to_string(*layout[member].offset) : "";
    });
}

class Outliner {
public:
    Outliner(const Unit& unit, const SourceFile& file) : unit_(unit), file_(file) {}

    void addRecord(const Record& record, std::vector<OutlineItem>& items) {
        const std::span<const RecordLayout* const> layouts = unit_.packingsOf(record);
        if (!add(record, record.token, record.declaration->range, layouts, items))
            return;
        OutlineItem& item = items.back();
        item.children.reserve(record.members.size());
        for (const Member& member : record.members) {
            if (member.declarator && add(member, member.token, rangeOf(member), layouts, item.children))
                item.span = hull(item.span, item.children.back().span);
        }
    }

    void addDeclarators(const Declaration& declaration, std::vector<OutlineItem>& items) {
        for (const Declarator& declarator : declaration.declarators) {
            const Symbol* symbol = unit_.globals.symbolOf(declarator);
            if (symbol)
                add(*symbol, declarator.name, declaration.isFunction ? declaration.range : rangeOf(*symbol), {}, items);
        }
    }

    void addMacro(const Macro& macro, std::vector<OutlineItem>& items) {
        if (macro.definition.file != &file_ || !takeRoom())
            return;
        const Span name = macro.definition.span;
        const std::uint32_t end = macro.body.empty() ? name.end : file_.spanOf(macro.body.back()).end;
        items.push_back({.name = macro.name, .kind = NameKind::Macro, .span = {name.begin, end}, .nameSpan = name});
    }

private:
    bool takeRoom() { return ++count_ <= limits::listedEntries; }

    static Span hull(Span a, Span b) { return {std::min(a.begin, b.begin), std::max(a.end, b.end)}; }

    /// A declaration that declares something else too belongs to neither.
    static TokenRange rangeOf(const Symbol& symbol) {
        const Declaration& declaration = *symbol.declaration;
        const bool isAlone = declaration.declarators.size() == 1 && !declaration.type.record;
        return isAlone ? declaration.range : symbol.declarator->range;
    }

    /// Returns whether it was added: its name is in this file, and there is room.
    bool add(const Symbol& symbol, TokenIndex nameToken, TokenRange range, std::span<const RecordLayout* const> layouts,
             std::vector<OutlineItem>& items) {
        const Location name = unit_.stream.locate(nameToken);
        if (name.file != &file_ || !takeRoom())
            return false;
        const Location whole = unit_.stream.locate(range);
        items.push_back({symbol.name, nameKindOf(symbol), detailOf(symbol, layouts),
                         whole.file == &file_ ? hull(whole.span, name.span) : name.span, name.span});
        return true;
    }

    const Unit& unit_;
    const SourceFile& file_;
    std::size_t count_ = 0;
};

} // namespace

NameKind nameKindOf(const Symbol& symbol) {
    switch (symbol.kind) {
    case SymbolKind::Record: return symbol.asRecord()->is(RecordKind::Struct) ? NameKind::Struct : NameKind::Block;
    case SymbolKind::Member: return NameKind::Member;
    case SymbolKind::Function: return NameKind::Function;
    default:
        return symbol.declaration->qualifiers.storage == TokenKind::Const ? NameKind::Constant : NameKind::Variable;
    }
}

std::string detailOf(const Symbol& symbol, std::span<const RecordLayout* const> layouts) {
    if (const Function* function = symbol.asFunction())
        return signatureOf(*function);
    if (const Record* record = symbol.asRecord()) {
        std::string detail(nameOf(record->recordKind));
        for (const RecordLayout* layout : layouts)
            appendFact(detail, packingLabel(*layout));
        return detail;
    }
    std::string detail = spell(*symbol.type);
    if (const std::string offset = symbol.asMember() ? offsetOf(*symbol.asMember(), layouts) : ""; !offset.empty())
        appendFact(detail, offset);
    return detail;
}

std::vector<OutlineItem> outline(const Unit& unit, const SourceFile& file) {
    Outliner outliner(unit, file);
    std::vector<OutlineItem> items;
    for (const Record* record : unit.globals.records)
        outliner.addRecord(*record, items);
    for (const Declaration* declaration : unit.tree.declarations)
        outliner.addDeclarators(*declaration, items);
    for (const Macro* macro : unit.stream.macros)
        outliner.addMacro(*macro, items);
    std::ranges::stable_sort(items, {}, &OutlineItem::nameSpan);
    // A file that is included twice declares its macros and prototypes twice.
    const auto repeats = std::ranges::unique(items, [](const OutlineItem& a, const OutlineItem& b) {
        return a.nameSpan == b.nameSpan && a.name == b.name && a.detail == b.detail;
    });
    items.erase(repeats.begin(), repeats.end());
    return items;
}

} // namespace glslayout
