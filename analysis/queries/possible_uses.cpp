#include "analysis/queries/possible_uses.hpp"

#include "analysis/queries/bare_names.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::vector<UnitPtr> unitsOf(const SymbolSearch& search) {
    std::vector<UnitPtr> units;
    std::ranges::transform(search.readings, std::back_inserter(units), &Reading::unit);
    return units;
}

bool liesIn(std::span<const Location> places, const Word& word) {
    return std::ranges::any_of(places, [&](const Location& place) {
        return place.file->path() == word.file->path() && place.span.contains(word.token->offset);
    });
}

} // namespace

SearchedText::SearchedText(const SymbolSearch& search, Codebase& codebase)
    : AllText(unitsOf(search), codebase), search_(search), codebase_(codebase) {
    for (const auto& [path, file] : files())
        macros_.add(*file);
    for (const Reading& reading : search.readings)
        macros_.add(*reading.unit->stream.preamble);
}

std::vector<Word> SearchedText::possibleUses() const {
    std::vector<Word> words = unreadWords(search_.name);
    if (search_.subject.kind != SymbolKind::Member)
        std::erase_if(words, std::mem_fn(&Word::followsDot));
    else if (!std::ranges::all_of(words, &Word::followsDot))
        dropBareNames(words);
    return search_.subject.isLocal ? withinDeclarations(std::move(words)) : words;
}

/// For a member: drops the words that can neither follow a `.` nor declare a member.
void SearchedText::dropBareNames(std::vector<Word>& words) const {
    std::vector<const SourceFile*> texts;
    for (const auto& [path, file] : files())
        texts.push_back(file.get());
    for (const Reading& reading : search_.readings) {
        texts.push_back(reading.unit->stream.preamble.get());
        const auto needsDot = [&](TokenIndex member) { return alwaysNeedsDot(*reading.unit, member, macros_); };
        if (!std::ranges::all_of(reading.symbols, needsDot))
            return;
    }
    BareNames names(texts, macros_);
    const std::vector<Location> declarations = declarationsOfSubject();
    // In C++ a method names its members with no `.`.
    std::map<const SourceFile*, bool> isReadByHost;
    std::erase_if(words, [&](const Word& word) {
        if (liesIn(declarations, word) || names.mayBeMember(word))
            return false;
        const auto [entry, isNew] = isReadByHost.try_emplace(word.file);
        if (isNew)
            entry->second = std::ranges::count(word.file->tokens(), "__cplusplus", &Token::text) > 0 ||
                            codebase_.isIncludedByHost(*word.file);
        return !entry->second;
    });
}

std::vector<Word> SearchedText::withinDeclarations(std::vector<Word> words) const {
    if (words.empty())
        return words;
    const std::vector<Location> declarations = declarationsOfSubject();
    std::set<std::string_view> used;
    for (const Location& declaration : declarations)
        used.merge(macros_.reachOf(declaration.file->tokensIn(declaration.span)).spellings);
    std::erase_if(words, [&](const Word& word) {
        return !liesIn(declarations, word) && !word.isMacroName() &&
               !(word.isInMacroBody() && used.contains(word.directive[1].text()));
    });
    return words;
}

/// The function, struct or block that declares the subject, in each unit.
std::vector<Location> SearchedText::declarationsOfSubject() const {
    std::vector<Location> declarations;
    for (const Reading& reading : search_.readings) {
        for (const TokenIndex symbol : reading.symbols) {
            const TokenRange range = globalDeclarationAround(*reading.unit, symbol)->range;
            const Location own = declarations.emplace_back(reading.unit->stream.locate(range));
            // A function's body may be split over files, as a list of cases is.
            for (const Include& include : reading.unit->stream.includes) {
                if (include.file && include.location.file == own.file && own.span.contains(include.location.span.begin))
                    declarations.push_back({include.file, {0, UINT32_MAX}});
            }
        }
    }
    return declarations;
}

} // namespace glslayout
