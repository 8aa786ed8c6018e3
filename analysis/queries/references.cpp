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

References symbolReferences(const SymbolSearch& search, Codebase& codebase) {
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
    const SearchedText text(search, codebase);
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

bool isOnlyInactive(const TokenStream& stream, const Word& word) {
    const std::uint32_t offset = word.token->offset;
    return isInactive(stream, *word.file, offset) && stream.spelledFrom(*word.file, offset).empty();
}

/// Macros are matched by name, so an `#ifdef` before the definition, and any redefinitions, count too.
void addMacroReferences(const UnitPtr& unit, Name name, Codebase& codebase, References& found) {
    std::set<const char*> unexpanded;
    for (const Token& token : unit->stream.tokens) {
        if (token.name() == name)
            unexpanded.insert(token.spelling);
    }
    const AllText text({unit}, codebase);
    for (const auto& [path, file] : text.files()) {
        found.files.push_back(file);
        for (const Token& token : file->tokens()) {
            if (token.name() != name || unexpanded.contains(token.spelling) || !mayNameSomething(*file, token))
                continue;
            const Word word{file.get(), &token, directiveAround(*file, token)};
            found.places.push_back({word.location(), word.isMacroName() ? Role::Declaration : Role::Read});
        }
    }
}

References macroReferences(const UnitPtr& unit, const SourceFile& file, const Macro& macro, Codebase& codebase) {
    const bool isConfigured = macro.definition.file == unit->stream.preamble.get();
    References found{.units = codebase.readersOf(isConfigured ? file : *macro.definition.file).units};
    found.units.push_back(unit);
    for (const UnitPtr& reader : found.units)
        addMacroReferences(reader, Name::of(macro.name), codebase, found);
    return found;
}

References referencesOf(const UnitPtr& unit, const Word& word, Codebase& codebase) {
    const TokenStream& stream = unit->stream;
    if (const std::vector<const Macro*> macros = macrosAt(stream, *word.file, *word.token); !macros.empty())
        return macroReferences(unit, *word.file, *macros.front(), codebase);
    std::optional<Location> start = word.location();
    if (isOnlyInactive(stream, word)) {
        if (!mayNameSomething(*word.file, *word.token) || isInHostBranch(*word.file, *word.token))
            return {};
        if (const auto macro = std::ranges::find(stream.macros, word.token->text(), &Macro::name);
            macro != stream.macros.end())
            return macroReferences(unit, *word.file, **macro, codebase);
        start = declarationOfNamesake(*unit, word);
    }
    const std::optional<SymbolSearch> search =
        start ? searchSymbolAt(unit, *start->file, start->span.begin, &codebase) : std::nullopt;
    return search ? symbolReferences(*search, codebase) : References();
}

} // namespace

References referencesAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset, Codebase* codebase) {
    const Token* word = wordAt(file, offset);
    if (!word)
        return {};
    NoOtherFiles alone;
    References found = referencesOf(unit, {&file, word}, codebase ? *codebase : alone);

    const auto keyOf = [](const Reference& reference) {
        return std::pair(std::string_view(reference.location.file->path()), reference.location.span);
    };
    std::ranges::stable_sort(found.places, {}, keyOf);
    const auto repeats = std::ranges::unique(found.places, {}, keyOf);
    found.places.erase(repeats.begin(), repeats.end());
    return found;
}

} // namespace glslayout
