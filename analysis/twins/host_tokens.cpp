#include "analysis/twins/host_tokens.hpp"

#include "analysis/source/lexer.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

using Kind = HostToken::Kind;

bool isIdentifierCharacter(char character) {
    return isWordCharacter(character) || static_cast<unsigned char>(character) >= 0x80;
}

class Scanner {
public:
    Scanner(std::string_view text, Dialect dialect)
        : text_(text), isRust_(dialect == Dialect::Rust),
          next_(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0) {}

    HostToken scan() {
        skipBlanksAndComments();
        const std::size_t start = next_;
        const Kind kind = next_ < text_.size() ? skipToken() : Kind::End;
        next_ = std::min(next_, text_.size());
        startsLine_ = false;
        return {.text = text_.substr(start, next_ - start), .offset = static_cast<std::uint32_t>(start), .kind = kind};
    }

private:
    char peek(std::size_t ahead = 0) const { return next_ + ahead < text_.size() ? text_[next_ + ahead] : '\0'; }
    bool sees(char first, char second) const { return peek() == first && peek(1) == second; }
    bool seesLineEnd() const { return next_ >= text_.size() || peek() == '\n'; }

    void skipPast(std::string_view end) {
        const std::size_t found = text_.find(end, next_);
        next_ = found == std::string_view::npos ? text_.size() : found + end.size();
    }

    /// Takes a backslash together with the line end that it joins.
    void skipCharacterOfLine() {
        const bool mayJoin = !isRust_ && peek() == '\\';
        ++next_;
        if (mayJoin && (peek() == '\n' || sees('\r', '\n')))
            skipPast("\n");
    }

    /// Rust's block comments nest.
    void skipBlockComment() {
        next_ += 2;
        for (int depth = 1; depth > 0 && next_ < text_.size();) {
            const int change = sees('*', '/') ? -1 : int{isRust_ && sees('/', '*')};
            depth += change;
            next_ += change == 0 ? 1 : 2;
        }
    }

    bool skipComment() {
        if (sees('/', '*')) {
            skipBlockComment();
            return true;
        }
        if (!sees('/', '/'))
            return false;
        while (!seesLineEnd())
            skipCharacterOfLine();
        return true;
    }

    void skipBlanksAndComments() {
        while (next_ < text_.size()) {
            if (static_cast<unsigned char>(peek()) <= ' ')
                startsLine_ |= text_[next_++] == '\n';
            else if (!skipComment())
                return;
        }
    }

    /// Only a Rust string may run over the end of its line.
    void skipQuoted() {
        const char quote = text_[next_++];
        while (next_ < text_.size() && peek() != quote && (peek() != '\n' || (isRust_ && quote == '"'))) {
            if (sees('\\', quote) || sees('\\', '\\'))
                next_ += 2;
            else
                skipCharacterOfLine();
        }
        if (peek() == quote)
            ++next_;
    }

    /// `R"end(...)end"` in C++, and `r#"..."#` in Rust.
    bool skipRawString(std::string_view prefix) {
        if (!isRust_ && peek() == '"' && isOneOf(prefix, {"R", "u8R", "uR", "UR", "LR"})) {
            const std::string_view rest = text_.substr(next_ + 1);
            skipPast(")" + std::string(rest.substr(0, rest.find('('))) + '"');
            return true;
        }
        if (!isRust_ || !isOneOf(prefix, {"r", "br", "cr"}))
            return false;
        std::size_t hashes = 0;
        while (peek(hashes) == '#')
            ++hashes;
        if (peek(hashes) != '"')
            return false;
        next_ += hashes + 1;
        skipPast('"' + std::string(hashes, '#'));
        return true;
    }

    void skipDirective() {
        while (!seesLineEnd()) {
            if (peek() == '"')
                skipQuoted();
            else if (!skipComment())
                skipCharacterOfLine();
        }
    }

    Kind skipWord() {
        const std::size_t start = next_;
        const bool isNumber = isDigit(peek());
        // C++ may write 1'000, and Rust r#type.
        while (isIdentifierCharacter(peek()) || (isNumber && !isRust_ && peek() == '\'') ||
               (isRust_ && next_ == start + 1 && text_[start] == 'r' && peek() == '#' && isWordCharacter(peek(1))))
            ++next_;
        if (isNumber)
            return Kind::Number;
        return skipRawString(text_.substr(start, next_ - start)) ? Kind::String : Kind::Word;
    }

    Kind skipToken() {
        if (isIdentifierCharacter(peek()))
            return skipWord();
        if (peek() == '#' && startsLine_ && !isRust_) {
            skipDirective();
            return Kind::Directive;
        }
        const bool isLifetime = isRust_ && isWordCharacter(peek(1)) && peek(2) != '\'';
        if (peek() == '"' || (peek() == '\'' && !isLifetime)) {
            skipQuoted();
            return Kind::String;
        }
        next_ += sees(':', ':') ? 2 : 1;
        return Kind::Punctuation;
    }

    std::string_view text_;
    bool isRust_;
    std::size_t next_;
    bool startsLine_ = true;
};

/// A brace outranks the other brackets, so a call that is being typed disturbs nothing outside its block.
void pairBrackets(std::vector<HostToken>& tokens) {
    const auto end = static_cast<std::uint32_t>(tokens.size() - 1);
    std::vector<HostToken*> open;
    for (std::uint32_t index = 0; index <= end; ++index) {
        HostToken& token = tokens[index];
        token.closer = index;
        const char character = token.kind == Kind::Punctuation ? token.text[0] : '\0';
        if (character == '(' || character == '[' || character == '{') {
            token.closer = end;
            open.push_back(&token);
        } else if (character == ')' || character == ']' || character == '}') {
            for (; character == '}' && !open.empty() && *open.back() != "{"; open.pop_back())
                open.back()->closer = index - 1;
            if (!open.empty() && (character == '}' || *open.back() != "{")) {
                open.back()->closer = index;
                open.pop_back();
            }
        }
    }
}

} // namespace

HostTokens::HostTokens(std::string_view text, Dialect dialect) {
    Scanner scanner(text, dialect);
    tokens_.reserve(text.size() / 5);
    while (tokens_.emplace_back(scanner.scan()).kind != Kind::End) {
    }
    pairBrackets(tokens_);
}

std::size_t HostTokens::indexAt(std::uint32_t offset) const {
    return std::ranges::lower_bound(tokens_, offset, {}, &HostToken::offset) - tokens_.begin();
}

Directive::Directive(const HostToken& token) : rest(token.text.substr(1)) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    keyword = {rest.begin(), std::ranges::find_if_not(rest, isWordCharacter)};
    rest.remove_prefix(keyword.size());
}

std::vector<std::string_view> Directive::words() const {
    std::vector<std::string_view> words;
    Scanner scanner(rest, Dialect::C);
    for (HostToken token = scanner.scan(); token.kind != Kind::End; token = scanner.scan()) {
        if (token.isWord())
            words.push_back(token.text);
    }
    return words;
}

std::string_view Directive::includedName() const {
    const std::size_t open = rest.find_first_not_of(" \t");
    if (keyword != "include" || open == std::string_view::npos || (rest[open] != '"' && rest[open] != '<'))
        return {};
    const std::string_view name = rest.substr(open + 1);
    return name.substr(0, name.find_first_of("\">"));
}

} // namespace glslayout
