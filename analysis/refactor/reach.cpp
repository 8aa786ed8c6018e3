#include "analysis/refactor/reach.hpp"

#include <algorithm>

namespace glslayout {

std::vector<const Record*> recordsWithin(const Record& record) {
    std::vector<const Record*> records{&record};
    std::unordered_set<const Record*> seen;
    for (std::size_t i = 0; i < records.size(); ++i) {
        for (const Member& member : records[i]->members) {
            const Type& inner = member.type->innermost();
            if (inner.is(TypeKind::Record) && seen.insert(inner.record).second)
                records.push_back(inner.record);
        }
    }
    return records;
}

std::unordered_set<const Record*> holdersOf(const Unit& unit, const Record& record) {
    std::unordered_set<const Record*> holders{&record};
    const auto holdsIt = [&](const Member& member) {
        const Type& inner = member.type->innermost();
        return inner.is(TypeKind::Record) && holders.contains(inner.record);
    };
    // A struct is defined ahead of whatever holds it.
    for (const Record* other : unit.globals.records) {
        if (other->depth > record.depth && std::ranges::any_of(other->members, holdsIt))
            holders.insert(other);
    }
    return holders;
}

bool isInHeader(const Unit& unit, const Record& record) {
    const SourceFile* root = &unit.stream.root();
    return unit.stream.locate(record.token).file != root || (!unit.stream.hasVersion && !unit.entryPoint());
}

bool isPassedBetweenStages(const Unit& unit, const Record& record) {
    const std::unordered_set<const Record*> holders = holdersOf(unit, record);
    return std::ranges::any_of(unit.globals.declared, [&](const Symbol* symbol) {
        if (!symbol || !symbol->isGlobal || symbol->kind == SymbolKind::Parameter)
            return false;
        const Member* member = symbol->asMember();
        const TokenKind storage = symbol->declaration->qualifiers.storage;
        const bool isPassed = member ? member->owner->is(RecordKind::Interface)
                                     : storage != TokenKind::End && storage != TokenKind::Const &&
                                           storage != TokenKind::Shared && !symbol->declaration->type.record;
        return isPassed && holders.contains(symbol->type->innermost().record);
    });
}

} // namespace glslayout
