#include "analysis/queries/definition.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/queries/occurrences.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

void addGlobalsNamed(const Unit& unit, Name name, std::vector<Location>& places) {
    const std::size_t first = places.size();
    for (const Symbol* symbol = unit.globals.globals.find(name).symbol; symbol;
         symbol = symbol->asFunction() ? symbol->asFunction()->previous : nullptr)
        places.insert(places.begin() + static_cast<std::ptrdiff_t>(first), placeOfName(unit.stream, symbol->token));
}

void addSymbols(const Unit& unit, const Token& word, std::span<const TokenIndex> tokens,
                std::vector<Location>& places) {
    // The usual case needs one function's body, and not all that hold the name.
    if (tokens.size() == 1) {
        const Cursor cursor(unit, tokens[0]);
        if (const Mention* mention = cursor.mention(); mention && !mention->symbol->asFunction()) {
            places.push_back(placeOfName(unit.stream, mention->symbol->token));
            return;
        }
    }
    const std::vector<Occurrence> occurrences = occurrencesOf(unit, word.text());
    for (const TokenIndex token : tokens) {
        const Occurrence& occurrence = occurrenceAt(occurrences, token);
        if (occurrence.doubt == Occurrence::Doubt::UnknownOverload)
            addGlobalsNamed(unit, word.name(), places);
        else if (occurrence.symbol != noToken)
            places.push_back(placeOfName(unit.stream, occurrence.symbol));
    }
}

/// Inactive text has no bindings, so its words are matched by name alone.
void addNamesakes(const Unit& unit, const SourceFile& file, const Token& word, std::vector<Location>& places) {
    if (!mayNameSomething(file, word) || (&word != file.tokens().data() && (&word)[-1].kind == TokenKind::Dot))
        return;
    for (const Macro* macro : unit.stream.macros) {
        if (macro->name == word.text())
            places.push_back(macro->definition);
    }
    addGlobalsNamed(unit, word.name(), places);
}

} // namespace

std::vector<Location> definitionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const TokenStream& stream = unit.stream;
    for (const Include& include : stream.includes) {
        if (include.file && include.location.file == &file && include.location.span.touches({offset, offset}))
            return {{include.file, {}}};
    }
    const Token* word = wordAt(file, offset);
    if (!word)
        return {};
    std::vector<Location> places;
    for (const Macro* macro : macrosAt(stream, file, *word))
        places.push_back(macro->definition);
    if (const std::vector<TokenIndex> tokens = stream.spelledFrom(file, offset); !tokens.empty())
        addSymbols(unit, *word, tokens, places);
    else if (places.empty())
        addNamesakes(unit, file, *word, places);

    std::vector<Location> distinct;
    std::set<std::pair<const SourceFile*, Span>> seen;
    for (const Location& place : places) {
        if (place.file != stream.preamble.get() && seen.emplace(place.file, place.span).second)
            distinct.push_back(place);
    }
    return distinct;
}

} // namespace glslayout
