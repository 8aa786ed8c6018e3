#include "analysis/preprocessor/token_stream.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool shareExpansion(const Origin& a, const Origin& b) {
    return a.kind != Origin::Kind::Source && b.kind != Origin::Kind::Source && a.expansion == b.expansion;
}

} // namespace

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
    const char* spelling = written->spelling;
    for (const Token& token : tokens) {
        if (token.spelling == spelling)
            found.push_back(static_cast<TokenIndex>(&token - tokens.data()));
    }
    return found;
}

std::string TokenStream::spell(TokenRange range) const {
    std::string text;
    for (TokenIndex index = range.begin; index < range.end; ++index) {
        if (index > range.begin && tokens[index].followsSpace)
            text += ' ';
        text += tokens[index].text();
    }
    return text;
}

} // namespace glslayout
