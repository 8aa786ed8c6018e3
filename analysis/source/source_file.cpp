#include "analysis/source/source_file.hpp"

#include <algorithm>

namespace glslayout {

SourceFile::SourceFile(std::string path, std::string text, const SourceFile* earlier)
    : path_(std::move(path)), text_(std::move(text)), lines_(text_),
      lexed_(earlier ? relex(text_, earlier->text_, earlier->lexed_) : lex(text_)) {}

std::string_view SourceFile::name() const {
    return std::string_view(path_).substr(path_.rfind('/') + 1);
}

std::span<const Token> SourceFile::directiveAt(std::uint32_t hash) const {
    const std::span<const Token> rest = tokens().subspan(hash + 1);
    return {rest.begin(), std::ranges::find_if(rest, [](const Token& token) { return token.startsLine; })};
}

Span SourceFile::spanOf(const Token& token) const {
    return {token.offset, token.offset + writtenLength(token, text_)};
}

const Token* SourceFile::tokenAt(std::uint32_t offset) const {
    const auto after = std::ranges::upper_bound(lexed_.tokens, offset, {}, &Token::offset);
    if (after == lexed_.tokens.begin())
        return nullptr;
    const auto token = after - 1;
    if (!isWord(token->kind) && token != lexed_.tokens.begin() && isWord(token[-1].kind) &&
        spanOf(token[-1]).end == offset)
        return &token[-1];
    return offset <= spanOf(*token).end ? &*token : nullptr;
}

} // namespace glslayout
