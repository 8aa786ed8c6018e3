#include "analysis/source/source_file.hpp"

#include <algorithm>

namespace glslayout {

SourceFile::SourceFile(std::string path, std::string text, const SourceFile* earlier)
    : path_(std::move(path)), text_(std::move(text)), lines_("") {
    const SharedText shared = earlier ? sharedTextOf(text_, earlier->text_) : SharedText();
    lines_ = earlier ? LineIndex(text_, earlier->lines_, shared) : LineIndex(text_);
    lexed_ = earlier ? relex(text_, earlier->text_, earlier->lexed_, shared) : lex(text_);
}

SourceFile::SourceFile(const SourceFile& same, LineComments comments)
    : path_(same.path_), text_(same.text_), lines_(text_), lexed_(lex(text_, comments)), whole_(same.whole_),
      parts_(same.parts_) {}

SourceFile::SourceFile(SourcePtr whole, std::string code, std::vector<Span> parts)
    : path_(whole->path_), text_(std::move(code)), lines_(""), lexed_(lex(text_)), whole_(std::move(whole)),
      parts_(std::move(parts)) {
    if (whole_->whole_)
        whole_ = whole_->whole_;
}

bool SourceFile::isCode(Span span) const {
    return !whole_ ||
           std::ranges::any_of(parts_, [&](Span part) { return part.begin <= span.begin && span.end <= part.end; });
}

std::string_view SourceFile::name() const {
    return std::string_view(path_).substr(path_.rfind('/') + 1);
}

std::span<const Token> SourceFile::tokensIn(Span span) const {
    return {std::ranges::lower_bound(tokens(), span.begin, {}, &Token::offset),
            std::ranges::lower_bound(tokens(), span.end, {}, &Token::offset)};
}

std::span<const Token> SourceFile::directiveAt(std::uint32_t hash) const {
    const std::span<const Token> rest = tokens().subspan(hash + 1);
    return {rest.begin(), std::ranges::find_if(rest, [](const Token& token) { return token.startsLine; })};
}

std::vector<std::uint32_t> SourceFile::versionDirectives() const {
    std::vector<std::uint32_t> found;
    for (const std::uint32_t hash : directives()) {
        if (const std::span<const Token> line = directiveAt(hash); !line.empty() && line.front().text() == "version")
            found.push_back(hash);
    }
    return found;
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

std::string fileAndLine(const Location& location) {
    return std::string(location.file->name()) + ':' + std::to_string(lineOf(location) + 1);
}

} // namespace glslayout
