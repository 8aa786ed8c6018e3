#include "analysis/preprocessor/unconditional_text.hpp"

#include "analysis/support/text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string_view wordAt(std::span<const Token> directive, std::size_t index) {
    return index < directive.size() ? directive[index].text() : "";
}

/// `#ifndef NAME` or `#if !defined(NAME)`, then `#define NAME`. `hashes` index the `#` of each directive from there on.
bool opensIncludeGuard(const SourceFile& file, std::span<const std::uint32_t> hashes) {
    if (hashes.size() < 3)
        return false;
    const std::span<const Token> condition = file.directiveAt(hashes[0]);
    const std::span<const Token> define = file.directiveAt(hashes[1]);
    if ((wordAt(condition, 0) != "ifndef" && wordAt(condition, 1) != "!") || wordAt(define, 0) != "define" ||
        std::ranges::find(condition, wordAt(define, 1), &Token::text) == condition.end())
        return false;
    // A macro's default value is written the same way, but guards nothing else.
    const bool isAlone = hashes[2] == hashes[1] + 1 + define.size() &&
                         isOneOf(wordAt(file.directiveAt(hashes[2]), 0), {"endif", "else"});
    return !isAlone && isOneOf(wordAt(define, 2), {"", "1"});
}

} // namespace

UnconditionalText::UnconditionalText(const SourceFile& file) {
    const auto end = static_cast<std::uint32_t>(file.text().size());
    spans_.push_back({0, end});
    std::size_t depth = 0;
    for (std::span<const std::uint32_t> hashes = file.directives(); !hashes.empty(); hashes = hashes.subspan(1)) {
        const std::string_view name = wordAt(file.directiveAt(hashes.front()), 0);
        const std::uint32_t offset = file.tokens()[hashes.front()].offset;
        if (isOneOf(name, {"if", "ifdef", "ifndef"}) && (depth > 0 || !opensIncludeGuard(file, hashes))) {
            if (depth++ == 0)
                spans_.back().end = offset;
        } else if (name == "endif" && depth > 0) {
            if (--depth == 0)
                spans_.push_back({offset, end});
        }
    }
}

bool UnconditionalText::covers(Span span) const {
    const auto found = std::ranges::upper_bound(spans_, span.begin, {}, &Span::end);
    return found != spans_.end() && found->begin <= span.begin && span.end <= found->end;
}

} // namespace glslayout
