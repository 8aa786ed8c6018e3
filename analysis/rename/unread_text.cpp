#include "analysis/rename/unread_text.hpp"

#include "analysis/queries/all_text.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/rename/host_branches.hpp"
#include "analysis/rename/unseen_pastes.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::vector<UnitPtr> unitsOf(const SymbolSearch& search) {
    std::vector<UnitPtr> units;
    std::ranges::transform(search.readings, std::back_inserter(units), &Reading::unit);
    return units;
}

/// The text of a search's shaders, with the macros that it defines under any condition.
class SearchedText : public AllText {
public:
    SearchedText(const SymbolSearch& search, Codebase& codebase) : AllText(unitsOf(search), codebase), search_(search) {
        for (const auto& [path, file] : files())
            macros_.add(*file);
        for (const Reading& reading : search.readings)
            macros_.add(*reading.unit->stream.preamble);
    }

    /// The macros that are used where they could paste `name` together unseen.
    std::vector<Word> pastersOf(std::string_view name) const {
        UnseenPastes pastes(macros_, search_.readings, name);
        std::vector<Word> words;
        for (const auto& [path, file] : files()) {
            for (const Token* use : pastes.usesIn(*file))
                words.push_back({file.get(), use, directiveAround(*file, *use)});
        }
        return words;
    }

    /// Those words that lie in a declaration of the subject's, or in a macro that one may use.
    std::vector<Word> withinDeclarations(std::vector<Word> words) const {
        if (words.empty())
            return words;
        const std::vector<Location> declarations = declarationsOfSubject();
        std::set<std::string_view> used;
        for (const Location& declaration : declarations)
            used.merge(macros_.reachOf(declaration.file->tokensIn(declaration.span)).spellings);
        std::erase_if(words, [&](const Word& word) {
            const bool isInside = std::ranges::any_of(declarations, [&](const Location& declaration) {
                return declaration.file->path() == word.file->path() && declaration.span.contains(word.token->offset);
            });
            return !isInside && !word.isMacroName() &&
                   !(word.isInMacroBody() && used.contains(word.directive[1].text()));
        });
        return words;
    }

private:
    /// The function, struct or block that declares the subject, in each unit.
    std::vector<Location> declarationsOfSubject() const {
        std::vector<Location> declarations;
        for (const Reading& reading : search_.readings) {
            for (const TokenIndex symbol : reading.symbols) {
                const TokenRange range = globalDeclarationAround(*reading.unit, symbol)->range;
                const Location own = declarations.emplace_back(reading.unit->stream.locate(range));
                // A function's body may be split over files, as a list of cases is.
                for (const Include& include : reading.unit->stream.includes) {
                    if (include.file && include.location.file == own.file &&
                        own.span.contains(include.location.span.begin))
                        declarations.push_back({include.file, {0, UINT32_MAX}});
                }
            }
        }
        return declarations;
    }

    const SymbolSearch& search_;
    WrittenMacros macros_;
};

Obstacle findUnseenPaste(const SearchedText& text, std::string_view name, bool isWithinDeclarations) {
    std::vector<Word> uses = text.pastersOf(name);
    if (isWithinDeclarations)
        uses = text.withinDeclarations(std::move(uses));
    if (uses.empty())
        return std::nullopt;
    return format("under other conditions, the macro at {} may paste `{}` together",
                  fileAndLine(uses.front().location()), name);
}

Obstacle findUnreadMacroUse(const SearchedText& text, const RenamedPlaces& places) {
    std::set<std::string_view> macros;
    for (const auto& [path, edits] : places) {
        for (const auto& [start, place] : edits) {
            const std::span<const Token> directive = directiveAround(*place.file, *place.file->tokenAt(start));
            if (isDefine(directive))
                macros.insert(directive[1].text());
        }
    }
    for (const std::string_view macro : macros) {
        for (const Word& word : text.unreadWords(macro)) {
            if (!word.isMacroName())
                return format("the macro `{}` names it, and is used {}", macro, text.describe(word));
        }
    }
    return std::nullopt;
}

} // namespace

Obstacle findUnreadUse(const SymbolSearch& search, const RenamedPlaces& places, Codebase& codebase, HostCode host) {
    const SearchedText text(search, codebase);
    std::vector<Word> words = text.unreadWords(search.name);
    if (host == HostCode::IsRenamedToo)
        std::erase_if(words, [](const Word& word) { return isInHostBranch(*word.file, *word.token); });
    if (search.subject.kind != SymbolKind::Member)
        std::erase_if(words, std::mem_fn(&Word::followsDot));
    if (search.subject.isLocal)
        words = text.withinDeclarations(std::move(words));
    if (!words.empty())
        return format("the name is {}", text.describe(words.front()));
    if (Obstacle obstacle = findUnseenPaste(text, search.name, search.subject.isLocal))
        return obstacle;
    return findUnreadMacroUse(text, places);
}

Obstacle findHostUse(const SymbolSearch& search, const RenamedPlaces& places, Codebase& codebase) {
    if (search.subject.isLocal)
        return std::nullopt;
    const SearchedText text(search, codebase);
    for (const auto& [path, edits] : places) {
        if (const std::optional<std::string> use =
                text.findInHostCode(search.name, *edits.begin()->second.file, codebase))
            return format("the host's code includes {} and has that name too, at {}",
                          edits.begin()->second.file->name(), *use);
    }
    return std::nullopt;
}

Obstacle findUnreadRival(const SymbolSearch& search, std::string_view newName, Codebase& codebase) {
    const SearchedText text(search, codebase);
    std::vector<Word> words = text.unreadWords(newName);
    std::erase_if(words, std::mem_fn(&Word::followsDot));
    const bool hasOwnScope = search.subject.isLocal || search.subject.needsDot;
    if (hasOwnScope)
        words = text.withinDeclarations(std::move(words));
    if (words.empty())
        return findUnseenPaste(text, newName, hasOwnScope);
    return format("`{}` is {}", newName, text.describe(words.front()));
}

} // namespace glslayout
