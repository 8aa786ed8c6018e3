#pragma once

#include "analysis/source/shared_text.hpp"
#include "analysis/source/token.hpp"

#include <forward_list>
#include <string>
#include <vector>

namespace glslayout {

struct LexedText {
    /// Their spellings point into the text, or into `splicedSpellings`.
    std::vector<Token> tokens;
    /// The index of each `#` that starts a line.
    std::vector<std::uint32_t> directives;
    std::forward_list<std::string> splicedSpellings;
    /// A backslash carried a `//` comment on to the next line.
    bool hasContinuedComment = false;
};

/// Whether a backslash at the end of a `//` comment carries it on, which depends on the version of GLSL.
enum class LineComments : std::uint8_t { MayContinue, EndWithLine };

/// Splits any text into tokens, dropping comments and a byte-order mark. It never fails.
LexedText lex(const std::string& text, LineComments comments = LineComments::MayContinue);

/// Gives the same as `lex`, but lexes only the lines in which `text` differs from an earlier version.
LexedText relex(const std::string& text, const std::string& earlierText, const LexedText& earlier, SharedText shared);

/// Reads the one token that starts at `text`, which ends in a zero byte and starts with no space or comment.
Token lexToken(const char* text);

/// The length of `token` in the source text, line continuations included.
std::uint32_t writtenLength(const Token& token, const std::string& text);

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace glslayout
