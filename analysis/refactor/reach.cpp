#include "analysis/refactor/reach.hpp"

#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Whether text that a conditional leaves out names the struct or one that holds it, by itself or through a macro.
bool isNamedInInactiveText(const Unit& unit, const Record& record) {
    if (unit.stream.inactiveRegions.empty())
        return false;
    std::unordered_set<std::string_view> names;
    for (const Record* holder : holdersOf(unit, record))
        names.insert(holder->name);
    const auto isNamed = [&](const Token& token) { return isName(token.kind) && names.contains(token.text()); };
    for (const Macro* macro : unit.stream.macros) {
        if (std::ranges::any_of(macro->body, isNamed))
            names.insert(macro->name);
    }
    return std::ranges::any_of(unit.stream.inactiveRegions, [&](const Location& region) {
        return std::ranges::any_of(region.file->tokensIn(region.span), isNamed);
    });
}

bool isConstructedInUnusedMacro(const TokenStream& stream, const Record& record) {
    std::unordered_set<const char*> unread;
    for (const Macro* macro : stream.macros) {
        for (std::size_t i = 1; i < macro->body.size(); ++i) {
            if (macro->body[i].kind == TokenKind::LeftParen && macro->body[i - 1].text() == record.name)
                unread.insert(macro->body[i - 1].spelling);
        }
    }
    for (auto token = stream.tokens.begin(); token != stream.tokens.end() && !unread.empty(); ++token)
        unread.erase(token->spelling);
    return !unread.empty();
}

/// Inputs, outputs, payloads and loose uniforms are matched by location, member by member.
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

} // namespace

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

std::string riskOfNewMembers(const Unit& unit, const Record& record) {
    const bool isStruct = record.is(RecordKind::Struct);
    if (isInHeader(unit, record))
        return isStruct ? format("other shaders that use `{}` are not checked", record.name) : "";
    // OpenGL links the stages of a program, and wants their blocks to have the same members.
    const bool isLinked = !isVulkan(unit.target().env) && unit.target().stage != Stage::Compute;
    if (isLinked || (isStruct && isPassedBetweenStages(unit, record)))
        return format("other stages must declare `{}` alike", record.name);
    if (isStruct && (isNamedInInactiveText(unit, record) || isConstructedInUnusedMacro(unit.stream, record)))
        return format("inactive code that uses `{}` is not checked", record.name);
    return {};
}

} // namespace glslayout
