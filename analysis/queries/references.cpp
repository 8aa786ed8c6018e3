#include "analysis/queries/references.hpp"

#include "analysis/queries/host_branches.hpp"
#include "analysis/queries/possible_uses.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Role = Occurrence::Role;

class NoOtherFiles final : public Codebase {
public:
    Readers readersOf(const SourceFile&) override { return {}; }
    SourcePtr findInclude(const Unit&, const SourceFile&, std::string_view, bool) override { return nullptr; }
};

References symbolReferences(const SymbolSearch& search, Codebase* codebase) {
    References found;
    for (const Reading& reading : search.readings) {
        const TokenStream& stream = reading.unit->stream;
        found.units.push_back(reading.unit);
        for (const Occurrence& occurrence : reading.occurrences) {
            const bool mayMatch = search.subject.needsDot && occurrence.doubt == Occurrence::Doubt::UnknownObject;
            if (!reading.isMatch(occurrence) && !mayMatch)
                continue;
            const Location place = placeOfName(stream, occurrence.token);
            if (place.file != stream.preamble.get())
                found.places.push_back({place, occurrence.role});
        }
    }
    NoOtherFiles alone;
    const SearchedText text(search, codebase ? *codebase : alone);
    for (const Word& word : text.possibleUses()) {
        if (!isInHostBranch(*word.file, *word.token))
            found.places.push_back({word.location()});
    }
    for (const auto& [path, file] : text.files())
        found.files.push_back(file);
    return found;
}

/// Inactive text has no bindings, so a word there is taken for the only member of its name, or else for the nearest
/// local or global.
std::optional<Location> declarationOfNamesake(const Unit& unit, const Word& word) {
    const TokenStream& stream = unit.stream;
    std::optional<Location> found;
    for (const Occurrence& occurrence : occurrencesOf(unit, word.token->text())) {
        if (occurrence.role != Role::Declaration || occurrence.needsDot != word.followsDot())
            continue;
        if (found && occurrence.needsDot)
            return std::nullopt;
        const auto isInScope = [&] {
            const Declaration* around = globalDeclarationAround(unit, occurrence.token);
            const Location scope = around ? stream.locate({occurrence.token, around->range.end}) : Location();
            return scope.file == word.file && scope.span.contains(word.token->offset);
        };
        if (occurrence.isLocal ? isInScope() : !found)
            found = placeOfName(stream, occurrence.token);
    }
    return found;
}

std::optional<SymbolSearch> searchFrom(const UnitPtr& unit, const Word& word, Codebase* codebase) {
    std::optional<Location> start = word.location();
    if (isInactive(unit->stream, *word.file, start->span.begin) &&
        unit->stream.spelledFrom(*word.file, start->span.begin).empty()) {
        const bool isGlsl = mayNameSomething(*word.file, *word.token) && !isInHostBranch(*word.file, *word.token);
        start = isGlsl ? declarationOfNamesake(*unit, word) : std::nullopt;
    }
    return start ? searchSymbolAt(unit, *start->file, start->span.begin, codebase) : std::nullopt;
}

/// Macros are matched by name, so an `#ifdef` before the definition, and any redefinitions, count too.
void addMacroReferences(const TokenStream& stream, Name name, std::vector<Reference>& places) {
    std::set<const char*> unexpanded;
    for (const Token& token : stream.tokens) {
        if (token.name() == name)
            unexpanded.insert(token.spelling);
    }
    for (const SourcePtr& file : stream.files) {
        for (const Token& token : file->tokens()) {
            if (token.name() != name || unexpanded.contains(token.spelling) || !mayNameSomething(*file, token))
                continue;
            const std::span<const Token> directive = directiveAround(*file, token);
            const bool defines = isDefine(directive) && &token == &directive[1];
            places.push_back({{file.get(), file->spanOf(token)}, defines ? Role::Declaration : Role::Read});
        }
    }
}

References macroReferences(const UnitPtr& unit, const SourceFile& file, const Macro& macro, Codebase* codebase) {
    const bool isConfigured = macro.definition.file == unit->stream.preamble.get();
    References found;
    if (codebase)
        found.units = codebase->readersOf(isConfigured ? file : *macro.definition.file).units;
    found.units.push_back(unit);
    for (const UnitPtr& reader : found.units)
        addMacroReferences(reader->stream, Name::of(macro.name), found.places);
    return found;
}

} // namespace

References referencesAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset, Codebase* codebase) {
    const Token* word = wordAt(file, offset);
    if (!word)
        return {};
    References found;
    if (const std::vector<const Macro*> macros = macrosAt(unit->stream, file, *word); !macros.empty())
        found = macroReferences(unit, file, *macros.front(), codebase);
    else if (const std::optional<SymbolSearch> search = searchFrom(unit, {&file, word}, codebase))
        found = symbolReferences(*search, codebase);

    const auto keyOf = [](const Reference& reference) {
        return std::pair(std::string_view(reference.location.file->path()), reference.location.span);
    };
    std::ranges::stable_sort(found.places, {}, keyOf);
    const auto repeats = std::ranges::unique(found.places, {}, keyOf);
    found.places.erase(repeats.begin(), repeats.end());
    return found;
}

} // namespace glslayout
