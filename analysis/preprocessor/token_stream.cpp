#include "analysis/preprocessor/token_stream.hpp"

#include <algorithm>
#include <ranges>

namespace glslayout {
namespace {

bool shareExpansion(const Origin& a, const Origin& b) {
    return a.kind != Origin::Kind::Source && b.kind != Origin::Kind::Source && a.expansion == b.expansion;
}

} // namespace

TokenIndex TokenStream::realIndexOf(TokenIndex index) const {
    TokenIndex real = index;
    for (const TokenRange run : spareRuns)
        real -= std::clamp(index, run.begin, run.end) - run.begin;
    return real;
}

const SourceFile* TokenStream::findFile(std::string_view path) const {
    const auto found = filesByPath.find(path);
    return found == filesByPath.end() ? nullptr : found->second;
}

bool TokenStream::hasExtension(std::string_view name) const {
    return std::ranges::find(extensions, name) != extensions.end();
}

const Include* TokenStream::missingInclude() const {
    const auto found = std::ranges::find(includes, nullptr, &Include::file);
    return found == includes.end() ? nullptr : &*found;
}

const Include* TokenStream::ambiguousInclude() const {
    const auto found = std::ranges::find_if(includes, [](const Include& include) { return !include.rivals.empty(); });
    return found == includes.end() ? nullptr : &*found;
}

Location TokenStream::locate(TokenIndex index) const {
    const Origin& origin = originOf(index);
    if (origin.kind == Origin::Kind::Source || origin.kind == Origin::Kind::MacroArgument)
        return {origin.file, origin.file->spanOf(tokens[index])};
    return expansions[origin.expansion];
}

Location TokenStream::locate(TokenRange range) const {
    Location first = locate(range.begin);
    const Location last = range.empty() ? first : locate(range.end - 1);
    if (last.file == first.file)
        first.span = {std::min(first.span.begin, last.span.begin), std::max(first.span.end, last.span.end)};
    return first;
}

Location TokenStream::sourceOf(TokenIndex index) const {
    const Origin& origin = originOf(index);
    return origin.kind == Origin::Kind::Source ? locate(index) : expansions[origin.expansion];
}

std::optional<Location> TokenStream::spelledAt(TokenIndex index) const {
    const Origin& origin = originOf(index);
    if (origin.kind == Origin::Kind::Synthetic)
        return std::nullopt;
    return Location{origin.file, origin.file->spanOf(tokens[index])};
}

std::optional<Location> TokenStream::editableText(TokenRange range) const {
    if (range.empty() || (range.begin > 0 && shareExpansion(originOf(range.begin - 1), originOf(range.begin))) ||
        (range.end < tokens.size() && shareExpansion(originOf(range.end - 1), originOf(range.end))))
        return std::nullopt;
    const Location first = sourceOf(range.begin);
    const Location last = sourceOf(range.end - 1);
    if (first.file != last.file || first.file == preamble.get() || last.span.end < first.span.begin)
        return std::nullopt;
    return Location{first.file, {first.span.begin, last.span.end}};
}

std::vector<TokenIndex> TokenStream::spelledFrom(const SourceFile& file, std::uint32_t offset) const {
    std::vector<TokenIndex> found;
    const Token* written = file.tokenAt(offset);
    if (!written)
        return found;
    const auto search = [&](TokenRange range) {
        for (TokenIndex index = range.begin; index < range.end; ++index) {
            if (tokens[index].spelling == written->spelling)
                found.push_back(index);
        }
    };
    bool isInPassage = false;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        if (passages[i].text.file != &file || !passages[i].text.span.contains(written->offset))
            continue;
        isInPassage = true;
        const auto indices =
            std::views::iota(passages[i].firstToken, i + 1 < passages.size() ? passages[i + 1].firstToken : all().end);
        const auto firstWhereNot = [&](const auto& holds) {
            const auto skipped = std::ranges::partition_point(indices, holds) - indices.begin();
            return passages[i].firstToken + static_cast<TokenIndex>(skipped);
        };
        const auto isLast = [&](TokenIndex index) { return tokens[index].kind == TokenKind::End; };
        search({firstWhereNot(
                    [&](TokenIndex index) { return !isLast(index) && sourceOf(index).span.end <= written->offset; }),
                firstWhereNot([&](TokenIndex index) {
                    return !isLast(index) && sourceOf(index).span.begin <= written->offset;
                })});
    }
    // The body of a macro may come out anywhere.
    if (!isInPassage)
        search(all());
    return found;
}

std::string TokenStream::spell(TokenRange range) const {
    std::string text;
    for (TokenIndex index = range.begin; index < range.end; ++index) {
        if (!text.empty() && tokens[index].followsSpace)
            text += ' ';
        text += tokens[index].text();
    }
    return text;
}

void TokenStream::insertSpareTokens(std::span<const SpareTokens> insertions) {
    std::uint32_t added = 0;
    for (const auto& [before, count] : insertions) {
        spareRuns.push_back({before + added, before + added + count});
        added += count;
    }
    TokenIndex unmoved = all().end;
    tokens.resize(tokens.size() + added);
    for (const auto& [before, count] : std::views::reverse(insertions)) {
        const Token spare{.offset = tokens[before].offset, .origin = tokens[before].origin, .kind = TokenKind::Spare};
        const auto moved =
            std::copy_backward(tokens.begin() + before, tokens.begin() + unmoved, tokens.begin() + unmoved + added);
        std::fill(moved - count, moved, spare);
        for (Passage& passage : passages)
            passage.firstToken += passage.firstToken > before ? count : 0;
        unmoved = before;
        added -= count;
    }
}

} // namespace glslayout
