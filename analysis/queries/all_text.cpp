#include "analysis/queries/all_text.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

using PathAndOffset = std::pair<std::string_view, std::uint32_t>;

std::set<PathAndOffset> placesRead(std::span<const UnitPtr> units, Name name) {
    std::set<PathAndOffset> read;
    for (const UnitPtr& unit : units) {
        const TokenStream& stream = unit->stream;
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

} // namespace

std::vector<SourcePtr> inactiveFilesOf(const Unit& unit, Codebase& codebase) {
    std::vector<SourcePtr> files;
    std::set<std::string_view> seen;
    for (auto pending = inactiveIncludesOf(unit.stream); !pending.empty();) {
        const auto [includer, name] = pending.back();
        pending.pop_back();
        SourcePtr found = codebase.findInclude(unit, *includer, name.text, name.isAngled);
        if (!found || unit.stream.findFile(found->path()) || !seen.insert(found->path()).second)
            continue;
        const SourceFile& file = *files.emplace_back(std::move(found));
        for (const std::uint32_t hash : file.directives()) {
            if (const std::optional<IncludeName> nested = includeNameOf(file, file.directiveAt(hash)))
                pending.emplace_back(&file, *nested);
        }
    }
    return files;
}

AllText::AllText(std::vector<UnitPtr> units, Codebase& codebase) : units_(std::move(units)) {
    for (const UnitPtr& unit : units_) {
        for (const std::vector<SourcePtr>& files : {unit->stream.files, inactiveFilesOf(*unit, codebase)}) {
            for (const SourcePtr& file : files)
                add(file);
        }
    }
}

void AllText::add(const SourcePtr& file) {
    const auto [first, last] = files_.equal_range(file->path());
    const auto isSame = [&](const auto& known) { return std::ranges::equal(known.second->parts(), file->parts()); };
    if (std::none_of(first, last, isSame))
        files_.emplace(file->path(), file);
}

std::vector<Word> AllText::unreadWords(std::string_view name) const {
    const Name wanted = Name::of(name);
    const std::set<PathAndOffset> read = placesRead(units_, wanted);
    std::vector<Word> words;
    for (const auto& [path, file] : files_) {
        for (const Token& token : file->tokens()) {
            if (token.name() != wanted || read.contains({path, token.offset}) || !mayNameSomething(*file, token))
                continue;
            const Word word{file.get(), &token, directiveAround(*file, token)};
            const auto index = static_cast<std::size_t>(&token - file->tokens().data());
            if ((word.directive.empty() || isDefine(word.directive)) && !isLayoutQualifierPlace(file->tokens(), index))
                words.push_back(word);
        }
    }
    return words;
}

std::string AllText::describe(const Word& word) const {
    const std::string where = fileAndLine(word.location());
    const bool isActive = std::ranges::any_of(units_, [&](const UnitPtr& unit) {
        const SourceFile* file = unit->stream.findFile(word.file->path());
        return file && !isInactive(unit->stream, *file, word.token->offset);
    });
    if (!isActive)
        return format("in an inactive branch at {}", where);
    if (word.isMacroName())
        return format("also a macro, defined at {}", where);
    if (word.isInMacroBody())
        return format("in the macro `{}` at {}, which never expands to it", word.directive[1].text(), where);
    return format("in an argument at {} that the macro drops or pastes", where);
}

std::optional<std::string> AllText::findInHostCode(std::string_view name, const SourceFile& header,
                                                   Codebase& codebase) const {
    if (!codebase.isIncludedByHost(header))
        return std::nullopt;
    // A file need not include the header itself: it may be included after it, or have a precompiled header.
    for (const SourcePtr& file : codebase.hostFilesSpelling(name, header)) {
        const auto word = std::ranges::find(file->tokens(), Name::of(name), &Token::name);
        if (word != file->tokens().end() && !files_.contains(file->path()))
            return fileAndLine({file.get(), file->spanOf(*word)});
    }
    return std::nullopt;
}

} // namespace glslayout
