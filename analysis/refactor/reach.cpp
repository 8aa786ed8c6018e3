#include "analysis/refactor/reach.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

/// Whether the text lies under an `#if` that is no include guard.
bool isConditional(const Location& location) {
    const SourceFile& file = *location.file;
    int depth = 0;
    for (const std::uint32_t hash : file.directives()) {
        if (file.tokens()[hash].offset > location.span.begin)
            break;
        const std::span<const Token> words = file.directiveAt(hash);
        const std::string_view name = words.empty() ? "" : words.front().text();
        const bool isGuard = hash == 0 && name == "ifndef" && file.directives().size() > 1 &&
                             file.directiveAt(file.directives()[1]).size() == 2;
        depth += isOneOf(name, {"if", "ifdef", "ifndef"}) && !isGuard ? 1 : 0;
        depth -= name == "endif" && depth > 0 ? 1 : 0;
    }
    return depth > 0;
}

/// Follows a record's text to the macros, constants and structs that it is made of.
class Dependencies {
public:
    Dependencies(const Unit& unit, const Record& record)
        : unit_(unit), home_(unit.stream.locate(record.token).file), seen_{record.declaration},
          pending_{record.declaration} {}

    bool canVary() {
        while (!pending_.empty()) {
            const TokenRange range = pending_.back()->range;
            pending_.pop_back();
            if (holdsDirective(unit_.stream.locate(range)))
                return true;
            for (TokenIndex token = range.begin; token < range.end; ++token) {
                if (comesFromSetting(token) || namesSetting(token))
                    return true;
            }
        }
        return false;
    }

    /// Whoever includes a header decides what stands ahead of it.
    bool isSetting(const Location& where) const {
        const SourceFile* root = &unit_.stream.root();
        return where.file == unit_.stream.preamble.get() || (where.file == root && home_ != root) ||
               isConditional(where);
    }

private:
    bool comesFromSetting(TokenIndex token) const {
        if (unit_.stream.originOf(token).kind == Origin::Kind::Source)
            return false;
        const std::optional<Location> spelled = unit_.stream.spelledAt(token);
        return !spelled || isSetting(*spelled);
    }

    bool namesSetting(TokenIndex token) {
        const Token& word = unit_.stream[token];
        const Symbol* symbol = isName(word.kind) ? unit_.globals.globals.find(word.name()).symbol : nullptr;
        const bool shapesLayout =
            symbol && (symbol->value || (symbol->asRecord() && symbol->asRecord()->is(RecordKind::Struct)));
        if (!shapesLayout || !symbol->declaration || !seen_.insert(symbol->declaration).second)
            return false;
        pending_.push_back(symbol->declaration);
        return isSetting(unit_.stream.locate(symbol->token));
    }

    const Unit& unit_;
    const SourceFile* home_;
    std::unordered_set<const Declaration*> seen_;
    std::vector<const Declaration*> pending_;
};

/// Whether text that a conditional leaves out names the struct or one that holds it, by itself or through a macro.
bool isNamedInInactiveText(const Unit& unit, const Record& record) {
    if (unit.stream.inactiveRegions.empty())
        return false;
    std::unordered_set<std::string_view> names;
    for (const Record* other : unit.globals.records) {
        if (holdsStruct(*other->type, record))
            names.insert(other->name);
    }
    const auto isNamed = [&](const Token& token) { return isName(token.kind) && names.contains(token.text()); };
    for (const Macro* macro : unit.stream.macros) {
        if (std::ranges::any_of(macro->body, isNamed))
            names.insert(macro->name);
    }
    return std::ranges::any_of(unit.stream.inactiveRegions, [&](const Location& region) {
        return std::ranges::any_of(region.file->tokensIn(region.span), isNamed);
    });
}

/// Inputs, outputs, payloads and loose uniforms are matched by location, member by member.
bool isPassedBetweenStages(const Unit& unit, const Record& record) {
    return std::ranges::any_of(unit.globals.declared, [&](const Symbol* symbol) {
        if (!symbol || !symbol->isGlobal || symbol->kind == SymbolKind::Parameter)
            return false;
        const Member* member = symbol->asMember();
        const TokenKind storage = symbol->declaration->qualifiers.storage;
        const bool isPassed = member ? member->owner->is(RecordKind::Interface)
                                     : storage != TokenKind::End && storage != TokenKind::Const &&
                                           storage != TokenKind::Shared && !symbol->declaration->type.record;
        return isPassed && holdsStruct(*symbol->type, record);
    });
}

} // namespace

std::vector<const Record*> recordsWithin(const Record& record) {
    std::vector<const Record*> records{&record};
    for (std::size_t i = 0; i < records.size(); ++i) {
        for (const Member& member : records[i]->members) {
            const Type& inner = member.type->innermost();
            if (inner.is(TypeKind::Record) && std::ranges::find(records, inner.record) == records.end())
                records.push_back(inner.record);
        }
    }
    return records;
}

bool holdsStruct(const Type& type, const Record& record) {
    const Type& inner = type.innermost();
    if (!inner.is(TypeKind::Record))
        return false;
    return inner.record == &record ||
           (inner.record->depth > record.depth && std::ranges::count(recordsWithin(*inner.record), &record) > 0);
}

bool isInHeader(const Unit& unit, const Record& record) {
    const SourceFile* root = &unit.stream.root();
    return unit.stream.locate(record.token).file != root || (!unit.stream.hasVersion && !unit.entryPoint());
}

bool isConfigurable(const Unit& unit, const Record& record) {
    Dependencies dependencies(unit, record);
    const bool inheritsSetting = record.packingSource == PackingSource::DefaultStatement &&
                                 dependencies.isSetting(unit.stream.locate(record.packingQualifier->name));
    return inheritsSetting || dependencies.canVary();
}

std::string riskOfNewMembers(const Unit& unit, const Record& record) {
    const bool isStruct = record.is(RecordKind::Struct);
    if (isInHeader(unit, record))
        return isStruct ? format("other shaders that use `{}` are not checked", record.name) : "";
    // OpenGL links the stages of a program, and wants their blocks to have the same members.
    const bool isLinked = !isVulkan(unit.target().env) && unit.target().stage != Stage::Compute;
    if (isLinked || (isStruct && isPassedBetweenStages(unit, record)))
        return format("other stages must declare `{}` alike", record.name);
    if (isStruct && isNamedInInactiveText(unit, record))
        return format("inactive code that uses `{}` is not checked", record.name);
    return {};
}

} // namespace glslayout
