#include "analysis/rename/unread_text.hpp"

#include "analysis/dialects/unread_strings.hpp"
#include "analysis/queries/host_branches.hpp"
#include "analysis/queries/possible_uses.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/rename/unseen_pastes.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Finds a macro that is used where it could paste `name` together unseen.
Obstacle findUnseenPaste(const SymbolSearch& search, const SearchedText& text, std::string_view name,
                         bool isWithinDeclarations) {
    UnseenPastes pastes(text.macros(), search.readings, name);
    std::vector<Word> uses;
    for (const auto& [path, file] : text.files()) {
        for (const Token* use : pastes.usesIn(*file))
            uses.push_back({file.get(), use, directiveAround(*file, *use)});
    }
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
    std::vector<Word> words = text.possibleUses();
    if (host == HostCode::IsRenamedToo)
        std::erase_if(words, [](const Word& word) { return isInHostBranch(*word.file, *word.token); });
    if (!words.empty())
        return format("the name is {}", text.describe(words.front()));
    for (const auto& [path, edits] : places) {
        const std::optional<std::string> use =
            search.subject.isLocal ? std::nullopt
                                   : findInUnreadString(*edits.begin()->second.file, search.name, LookUps::Count);
        if (use)
            return format("the name is also in a string at {}, which is not read as a shader", *use);
    }
    if (Obstacle obstacle = findUnseenPaste(search, text, search.name, search.subject.isLocal))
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
        return findUnseenPaste(search, text, newName, hasOwnScope);
    return format("`{}` is {}", newName, text.describe(words.front()));
}

} // namespace glslayout
