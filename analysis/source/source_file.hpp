#pragma once

#include "analysis/source/lexer.hpp"
#include "analysis/source/line_index.hpp"
#include "analysis/source/location.hpp"

#include <memory>
#include <span>
#include <string>

namespace glslayout {

/// One version of a file, with its tokens. It never changes, so units and threads share it.
class SourceFile {
public:
    /// Given an `earlier` version, only the changed lines are lexed again.
    SourceFile(std::string path, std::string text, const SourceFile* earlier = nullptr);
    /// The same text, lexed for another version of GLSL.
    SourceFile(const SourceFile& same, LineComments comments);
    /// The `parts` of a file that one shader is made from. `code` has them at their own offsets, and all else blank.
    SourceFile(std::shared_ptr<const SourceFile> whole, std::string code, std::vector<Span> parts);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    /// Identifies the file: two with the same path are versions of each other. Folders are separated by `/`.
    const std::string& path() const { return path_; }
    /// The last part of the path.
    std::string_view name() const;
    /// As the user sees it, which is what positions and edits refer to.
    const std::string& text() const { return whole_ ? whole_->text_ : text_; }
    std::string_view text(Span span) const { return std::string_view(text()).substr(span.begin, span.size()); }
    const LineIndex& lines() const { return whole_ ? whole_->lines_ : lines_; }

    /// As a compiler sees it, which is what the tokens come from.
    const std::string& code() const { return text_; }
    /// The stretches that are code, in order. Empty where the whole file is.
    std::span<const Span> parts() const { return parts_; }
    bool isCode(Span span) const;

    bool hasContinuedComment() const { return lexed_.hasContinuedComment; }
    std::span<const Token> tokens() const { return lexed_.tokens; }
    /// The tokens that start within a span.
    std::span<const Token> tokensIn(Span span) const;
    /// The index of each `#` that starts a line.
    std::span<const std::uint32_t> directives() const { return lexed_.directives; }
    /// The tokens of the directive whose `#` has the index `hash`, without that `#`.
    std::span<const Token> directiveAt(std::uint32_t hash) const;
    /// The index of the `#` of each `#version`, whether or not a conditional leaves it out.
    std::vector<std::uint32_t> versionDirectives() const;
    /// Where a token that is written in this file lies.
    Span spanOf(const Token& token) const;
    /// The token under a cursor, if any. A word wins over the punctuation that follows it.
    const Token* tokenAt(std::uint32_t offset) const;

private:
    std::string path_;
    std::string text_;
    LineIndex lines_;
    LexedText lexed_;
    std::shared_ptr<const SourceFile> whole_;
    std::vector<Span> parts_;
};

using SourcePtr = std::shared_ptr<const SourceFile>;

/// The line on which a location starts, from 0.
inline std::uint32_t lineOf(const Location& location) {
    return location.file->lines().lineOf(location.span.begin);
}

/// Such as `common.glsl:12`.
std::string fileAndLine(const Location& location);

} // namespace glslayout
