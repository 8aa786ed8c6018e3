#include "analysis/refactor/settings.hpp"

#include "analysis/preprocessor/unconditional_text.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/reach.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

using enum TokenKind;

constexpr std::string_view someCondition = "an `#if`";

/// The text of some tokens, from whatever stands ahead of them in their statement and gives no token: an empty macro,
/// or a qualifier in a branch that is left out.
Location textWithLead(const TokenStream& stream, TokenRange range) {
    Location text = stream.sourceOf(range.begin);
    if (const Location last = stream.sourceOf(range.end - 1); last.file == text.file)
        text.span.end = std::max(text.span.end, last.span.end);
    const Location previous = range.begin > 0 ? stream.sourceOf(range.begin - 1) : Location{};
    const Span gap{previous.file == text.file ? std::min(previous.span.end, text.span.begin) : 0, text.span.begin};
    bool isInDirective = false;
    for (const Token& token : text.file->tokensIn(gap)) {
        isInDirective = token.startsLine ? token.kind == Hash : isInDirective;
        const bool endsStatement = token.kind == Semicolon || token.kind == LeftBrace || token.kind == RightBrace;
        if (!isInDirective)
            text.span.begin = endsStatement ? gap.end : std::min(text.span.begin, token.offset);
    }
    return text;
}

/// Whether a conditional leaves out a statement such as `layout(scalar) buffer;`.
bool hasInactiveDefault(const TokenStream& stream, std::span<const SourcePtr> inactiveFiles) {
    const auto endsDefault = [](const Token& storage, const Token& next) {
        return (storage.kind == Uniform || storage.kind == Buffer) && next.kind == Semicolon;
    };
    std::vector<Location> regions = stream.inactiveRegions;
    for (const SourcePtr& file : inactiveFiles)
        regions.push_back({file.get(), {0, UINT32_MAX}});
    return std::ranges::any_of(regions, [&](const Location& region) {
        const std::span<const Token> tokens = region.file->tokensIn(region.span);
        return std::ranges::adjacent_find(tokens, endsDefault) != tokens.end();
    });
}

/// Follows text to the macros, constants and structs that it is made of, until it meets a setting.
class SettingSearch {
public:
    SettingSearch(const Unit& unit, const Record& record, std::span<const SourcePtr> inactiveFiles)
        : unit_(unit), stream_(unit.stream), hasInactiveDefault_(hasInactiveDefault(stream_, inactiveFiles)),
          readDeclarations_{record.declaration} {
        add(record.declaration->range);
        for (const SourcePtr& file : stream_.files)
            indexMacros(*file);
        indexMacros(*stream_.preamble);
        for (const SourcePtr& file : inactiveFiles)
            indexMacros(*file);
    }

    void add(TokenRange range) { pendingRanges_.push_back(range); }

    void addPackingOf(const Record& block) {
        add(block.declaration->qualifiers.range);
        if (block.packingSource == PackingSource::DefaultStatement) {
            add(block.packingQualifier->range);
            noteIfSetting(stream_.sourceOf(block.packingQualifier->name), someCondition);
        }
        if (block.packingSource != PackingSource::Written && hasInactiveDefault_)
            found_ = someCondition;
    }

    SettingsBehind run() {
        while (found_.empty() && !pendingRanges_.empty()) {
            const TokenRange range = pendingRanges_.back();
            pendingRanges_.pop_back();
            if (!range.empty())
                read(range);
        }
        return {found_, hasConfigured_};
    }

private:
    /// A `#define` or `#undef`, active or not.
    struct MacroDirective {
        Location name;
        std::span<const Token> rest;
    };

    void indexMacros(const SourceFile& file) {
        for (const std::uint32_t hash : file.directives()) {
            const std::span<const Token> words = file.directiveAt(hash);
            if (words.size() > 1 && isOneOf(words[0].text(), {"define", "undef"}))
                unreadMacros_[words[1].text()].push_back({{&file, file.spanOf(words[1])}, words.subspan(2)});
        }
    }

    void read(TokenRange range) {
        const Location text = textWithLead(stream_, range);
        if (holdsDirective(text))
            found_ = someCondition;
        followMacros(text.file->tokensIn(text.span));
        for (TokenIndex token = range.begin; token < range.end && found_.empty(); ++token) {
            // The name of a macro that `##` makes is written nowhere.
            if (stream_.originOf(token).kind == Origin::Kind::MacroBody)
                noteIfSetting(*stream_.spelledAt(token), someCondition);
            if (isName(stream_[token].kind))
                followSymbol(stream_[token]);
        }
    }

    void followMacros(std::span<const Token> written) {
        std::vector<std::span<const Token>> pending{written};
        while (!pending.empty()) {
            const std::span<const Token> tokens = pending.back();
            pending.pop_back();
            for (const Token& token : tokens) {
                const auto macro = unreadMacros_.extract(token.text());
                for (const MacroDirective& directive : macro ? macro.mapped() : std::span<MacroDirective>()) {
                    noteIfSetting(directive.name, format("`{}`", token.text()));
                    pending.push_back(directive.rest);
                }
            }
        }
    }

    void followSymbol(const Token& name) {
        const Symbol* symbol = unit_.globals.globals.find(name.name()).symbol;
        const bool shapesLayout =
            symbol && (symbol->value || (symbol->asRecord() && symbol->asRecord()->is(RecordKind::Struct)));
        if (shapesLayout && symbol->declaration && readDeclarations_.insert(symbol->declaration).second) {
            noteIfSetting(stream_.sourceOf(symbol->token), format("`{}`", symbol->name));
            add(symbol->declaration->range);
        }
    }

    void noteIfSetting(const Location& where, std::string_view description) {
        hasConfigured_ |= where.file == stream_.preamble.get();
        const bool isInactiveFile = where.file != stream_.preamble.get() && !stream_.findFile(where.file->path());
        if (found_.empty() &&
            (isInactiveFile || !unconditional_.try_emplace(where.file, *where.file).first->second.covers(where.span)))
            found_ = description;
    }

    const Unit& unit_;
    const TokenStream& stream_;
    bool hasInactiveDefault_;
    std::unordered_map<std::string_view, std::vector<MacroDirective>> unreadMacros_;
    std::unordered_map<const SourceFile*, UnconditionalText> unconditional_;
    std::unordered_set<const Declaration*> readDeclarations_;
    std::vector<TokenRange> pendingRanges_;
    std::string found_;
    bool hasConfigured_ = false;
};

} // namespace

SettingsBehind settingsBehind(const Unit& unit, const Record& record, std::span<const TokenRange> related,
                              std::span<const SourcePtr> inactiveFiles) {
    if (unit.stream.missingInclude())
        return {"a missing include"};
    SettingSearch search(unit, record, inactiveFiles);
    const std::unordered_set<const Record*> holders = holdersOf(unit, record);
    for (const Record* block : unit.globals.records) {
        if (block->isMemoryBlock() && holders.contains(block))
            search.addPackingOf(*block);
    }
    for (const TokenRange range : related)
        search.add(range);
    return search.run();
}

} // namespace glslayout
