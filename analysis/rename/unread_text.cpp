#include "analysis/rename/unread_text.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/rename/unseen_pastes.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A word of a file, with the directive that it is in.
struct Word {
    const SourceFile* file = nullptr;
    const Token* token = nullptr;
    std::span<const Token> directive;

    Location location() const { return {file, file->spanOf(*token)}; }
    bool isMacroName() const { return isDefine(directive) && token == &directive[1]; }
    bool isInMacroBody() const { return isDefine(directive) && token != &directive[1]; }
    bool followsDot() const { return token != file->tokens().data() && token[-1].kind == TokenKind::Dot; }
};

/// All the files that the shaders of a search include under any condition.
class AllText {
public:
    AllText(const SymbolSearch& search, Codebase& codebase) : search_(search) {
        for (const Reading& reading : search.readings)
            addFilesOf(*reading.unit, codebase);
        for (const auto& [path, file] : files_)
            macros_.add(*file);
        for (const Reading& reading : search.readings)
            macros_.add(*reading.unit->stream.preamble);
    }

    /// The words that spell `name` in code or in a `#define`, and that no unit reads as a name or as a macro.
    std::vector<Word> unreadWords(std::string_view name) const {
        const Name wanted = Name::of(name);
        const std::set<Place> read = placesRead(wanted);
        std::vector<Word> words;
        for (const auto& [path, file] : files_) {
            for (const Token& token : file->tokens()) {
                if (token.name() != wanted || read.contains({path, token.offset}) || !mayNameSomething(*file, token))
                    continue;
                const Word word{file.get(), &token, directiveAround(*file, token)};
                const auto index = static_cast<std::size_t>(&token - file->tokens().data());
                if ((word.directive.empty() || isDefine(word.directive)) &&
                    !isLayoutQualifierPlace(file->tokens(), index))
                    words.push_back(word);
            }
        }
        return words;
    }

    /// The macros that are used where they could paste `name` together unseen.
    std::vector<Word> pastersOf(std::string_view name) const {
        UnseenPastes pastes(macros_, search_.readings, name);
        std::vector<Word> words;
        for (const auto& [path, file] : files_) {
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

    /// Where a word is, to read on from "is ".
    std::string describe(const Word& word) const {
        const std::string where = fileAndLine(word.location());
        const bool isActive = std::ranges::any_of(search_.readings, [&](const Reading& reading) {
            const SourceFile* file = reading.unit->stream.findFile(word.file->path());
            return file && !isInactive(reading.unit->stream, *file, word.token->offset);
        });
        if (!isActive)
            return format("in an inactive branch at {}", where);
        if (word.isMacroName())
            return format("also a macro, defined at {}", where);
        if (word.isInMacroBody())
            return format("in the macro `{}` at {}, which never expands to it", word.directive[1].text(), where);
        return format("in an argument at {} that the macro drops or pastes", where);
    }

private:
    using Place = std::pair<std::string_view, std::uint32_t>;

    void addFilesOf(const Unit& unit, Codebase& codebase) {
        std::vector<SourcePtr> files = unit.stream.files;
        for (std::size_t i = 0; i < files.size(); ++i) {
            const SourcePtr file = files[i];
            files_.try_emplace(file->path(), file);
            for (const std::uint32_t hash : file->directives()) {
                const std::optional<IncludeName> name = includeNameOf(*file, file->directiveAt(hash));
                if (!name || (i < unit.stream.files.size() && !isInactive(unit.stream, *file, name->span.begin)))
                    continue;
                const SourcePtr included = codebase.findInclude(unit, *file, name->text, name->isAngled);
                if (included && std::ranges::find(files, included->path(), &SourceFile::path) == files.end())
                    files.push_back(included);
            }
        }
    }

    std::set<Place> placesRead(Name name) const {
        std::set<Place> read;
        for (const Reading& reading : search_.readings) {
            const TokenStream& stream = reading.unit->stream;
            for (const Token& token : stream.tokens) {
                if (const SourceFile* file = token.name() == name ? stream.origins[token.origin].file : nullptr)
                    read.emplace(file->path(), token.offset);
            }
            for (const MacroMention& mention : stream.macroMentions) {
                if (mention.macro->name == name.text)
                    read.emplace(mention.location.file->path(), mention.location.span.begin);
            }
        }
        return read;
    }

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
    std::map<std::string_view, SourcePtr> files_;
    WrittenMacros macros_;
};

Obstacle findUnseenPaste(const AllText& text, std::string_view name, bool isWithinDeclarations) {
    std::vector<Word> uses = text.pastersOf(name);
    if (isWithinDeclarations)
        uses = text.withinDeclarations(std::move(uses));
    if (uses.empty())
        return std::nullopt;
    return format("under other conditions, the macro at {} may paste `{}` together",
                  fileAndLine(uses.front().location()), name);
}

Obstacle findUnreadMacroUse(const AllText& text, const RenamedPlaces& places) {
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

Obstacle findUnreadUse(const SymbolSearch& search, const RenamedPlaces& places, Codebase& codebase) {
    const AllText text(search, codebase);
    std::vector<Word> words = text.unreadWords(search.name);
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

Obstacle findUnreadRival(const SymbolSearch& search, std::string_view newName, Codebase& codebase) {
    const AllText text(search, codebase);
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
