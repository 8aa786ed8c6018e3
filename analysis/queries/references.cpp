#include "analysis/queries/references.hpp"

#include "analysis/queries/symbol_search.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Role = Occurrence::Role;

References symbolReferences(const SymbolSearch& search) {
    References found;
    for (const Reading& reading : search.readings) {
        const TokenStream& stream = reading.unit->stream;
        found.units.push_back(reading.unit);
        for (const Occurrence& occurrence : reading.occurrences) {
            if (!reading.isMatch(occurrence))
                continue;
            const Location place = placeOfName(stream, occurrence.token);
            if (place.file != stream.preamble.get())
                found.places.push_back({place, occurrence.role});
        }
    }
    return found;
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
    else if (const std::optional<SymbolSearch> search = searchSymbolAt(unit, file, offset, codebase))
        found = symbolReferences(*search);

    const auto keyOf = [](const Reference& reference) {
        return std::pair(std::string_view(reference.location.file->path()), reference.location.span);
    };
    std::ranges::stable_sort(found.places, {}, keyOf);
    const auto repeats = std::ranges::unique(found.places, {}, keyOf);
    found.places.erase(repeats.begin(), repeats.end());
    return found;
}

} // namespace glslayout
