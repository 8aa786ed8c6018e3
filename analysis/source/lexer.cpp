#include "analysis/source/lexer.hpp"

#include "analysis/support/text.hpp"

#include <array>
#include <limits>
#include <span>

namespace glslayout {
namespace {

using enum TokenKind;

constexpr std::size_t longestToken = std::numeric_limits<std::uint16_t>::max();

constexpr auto keywordGroups = std::to_array<std::pair<TokenKind, std::string_view>>({
    {Struct, "struct"},
    {Precision, "precision"},
    {If, "if"},
    {Else, "else"},
    {Switch, "switch"},
    {Case, "case"},
    {Default, "default"},
    {For, "for"},
    {While, "while"},
    {Do, "do"},
    {Break, "break"},
    {Continue, "continue"},
    {Return, "return"},
    {Discard, "discard terminateInvocation terminateRayEXT ignoreIntersectionEXT"},
    {True, "true"},
    {False, "false"},
    {Layout, "layout"},
    {Const, "const"},
    {Uniform, "uniform"},
    {Buffer, "buffer"},
    {Shared, "shared"},
    {In, "in"},
    {Out, "out"},
    {InOut, "inout"},
    {Heap, "resourceheap samplerheap"},
    {OtherStorage, "attribute varying rayPayloadNV rayPayloadEXT rayPayloadInNV rayPayloadInEXT hitAttributeNV "
                   "hitAttributeEXT callableDataNV callableDataEXT callableDataInNV callableDataInEXT "
                   "taskPayloadSharedEXT hitObjectAttributeNV hitObjectAttributeEXT tileImageEXT"},
    {OtherQualifier, "highp mediump lowp smooth flat noperspective centroid patch sample invariant precise coherent "
                     "devicecoherent queuefamilycoherent workgroupcoherent subgroupcoherent shadercallcoherent "
                     "nonprivate volatile restrict readonly writeonly nontemporal nonuniformEXT pervertexNV "
                     "pervertexEXT perprimitiveNV perprimitiveEXT perviewNV taskNV __explicitInterpAMD "
                     "spirv_by_reference spirv_literal inline noinline"},
    {CallQualifier, "subroutine spirv_instruction spirv_execution_mode spirv_execution_mode_id spirv_decorate "
                    "spirv_decorate_id spirv_decorate_string spirv_storage_class"},
});

const NameMap<TokenKind>& keywords() {
    static const NameMap<TokenKind> table = [] {
        NameMap<TokenKind> map;
        for (const auto& group : keywordGroups)
            forEachPart(group.second, ' ', [&](std::string_view word) { map[Name::of(word)] = group.first; });
        return map;
    }();
    return table;
}

constexpr std::array<bool, 256> wordCharacters = [] {
    std::array<bool, 256> table{};
    for (std::size_t i = 0; i < 128; ++i)
        table[i] = isWordCharacter(static_cast<char>(i));
    return table;
}();

bool continuesWord(char character) {
    return wordCharacters[static_cast<unsigned char>(character)];
}

bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

/// The length of the backslash and line end at `at`, or 0.
std::size_t continuationLength(const char* at) {
    if (at[0] != '\\' || !isLineEnd(at[1]))
        return 0;
    return at[1] == '\r' && at[2] == '\n' ? 3 : 2;
}

struct Lexeme {
    TokenKind kind;
    std::size_t length;
};

Lexeme scanNumber(const char* start) {
    const bool isHex = start[0] == '0' && toLower(start[1]) == 'x';
    const char* at = start;
    while (isDigit(*at))
        ++at;
    if (*at == '.')
        ++at;
    while (continuesWord(*at) || (!isHex && (*at == '+' || *at == '-') && toLower(at[-1]) == 'e'))
        ++at;
    return {Numeral, static_cast<std::size_t>(at - start)};
}

Lexeme scanString(const char* start) {
    const char* at = start + 1;
    while (*at && *at != '"' && !isLineEnd(*at) && !continuationLength(at))
        at += at[0] == '\\' && at[1] ? 2 : 1;
    const auto length = static_cast<std::size_t>(at - start);
    return *at == '"' ? Lexeme{String, length + 1} : Lexeme{Invalid, length};
}

/// An operator that may be followed by `=`, or doubled.
Lexeme scanOperator(const char* at, TokenKind alone, TokenKind withEqual, TokenKind doubled = End) {
    if (at[1] == '=')
        return {withEqual, 2};
    return doubled != End && at[1] == at[0] ? Lexeme{doubled, 2} : Lexeme{alone, 1};
}

Lexeme scanSymbol(const char* at) {
    switch (*at) {
    case '(': return {LeftParen, 1};
    case ')': return {RightParen, 1};
    case '[': return {LeftBracket, 1};
    case ']': return {RightBracket, 1};
    case '{': return {LeftBrace, 1};
    case '}': return {RightBrace, 1};
    case ',': return {Comma, 1};
    case ':': return {Colon, 1};
    case ';': return {Semicolon, 1};
    case '?': return {Question, 1};
    case '~': return {Tilde, 1};
    case '"': return scanString(at);
    case '.': return isDigit(at[1]) ? scanNumber(at) : Lexeme{Dot, 1};
    case '#': return at[1] == '#' ? Lexeme{HashHash, 2} : Lexeme{Hash, 1};
    case '+': return scanOperator(at, Plus, PlusEqual, PlusPlus);
    case '-': return scanOperator(at, Minus, MinusEqual, MinusMinus);
    case '*': return scanOperator(at, Star, StarEqual);
    case '/': return scanOperator(at, Slash, SlashEqual);
    case '%': return scanOperator(at, Percent, PercentEqual);
    case '&': return scanOperator(at, Ampersand, AmpersandEqual, AndAnd);
    case '^': return scanOperator(at, Caret, CaretEqual, CaretCaret);
    case '|': return scanOperator(at, Pipe, PipeEqual, OrOr);
    case '=': return scanOperator(at, Equal, EqualEqual);
    case '!': return scanOperator(at, Bang, NotEqual);
    case '<':
        return at[1] == '<' && at[2] == '=' ? Lexeme{ShiftLeftEqual, 3} : scanOperator(at, Less, LessEqual, ShiftLeft);
    case '>':
        return at[1] == '>' && at[2] == '=' ? Lexeme{ShiftRightEqual, 3}
                                            : scanOperator(at, Greater, GreaterEqual, ShiftRight);
    default: return isDigit(*at) ? scanNumber(at) : Lexeme{Invalid, 1};
    }
}

void scanToken(const char* start, const NameMap<TokenKind>& keywordTable, Token& token) {
    token.spelling = start;
    if (!continuesWord(*start) || isDigit(*start)) {
        const Lexeme lexeme = scanSymbol(start);
        token.kind = lexeme.kind;
        token.length = static_cast<std::uint16_t>(std::min(lexeme.length, longestToken));
        return;
    }
    std::uint32_t hash = 0;
    std::size_t length = 0;
    for (; continuesWord(start[length]) && length < longestToken; ++length)
        hash = extendHash(hash, start[length]);
    token.hash = hash;
    token.length = static_cast<std::uint16_t>(length);
    const TokenKind keyword = keywordTable.find(token.name());
    token.kind = keyword == End ? Identifier : keyword;
}

class Lexer {
public:
    Lexer(const std::string& text, LineComments comments, std::size_t expectedTokens)
        : text_(text), comments_(comments), at_(text.c_str()), end_(at_ + text.size()) {
        if (text.starts_with(byteOrderMark))
            at_ += byteOrderMark.size();
        lexed_.tokens.reserve(expectedTokens);
    }

    /// Lexes on until a token that starts a line satisfies `stopsAt`, and returns whether one did. That token is kept.
    template <typename Predicate>
    bool lexUntil(Predicate stopsAt) {
        const NameMap<TokenKind>& keywordTable = keywords();
        const char* previousEnd = at_;
        for (bool startsLine = skipSpace() || lexed_.tokens.empty(); at_ < end_; startsLine = skipSpace()) {
            Token& token = lexed_.tokens.emplace_back();
            token.offset = static_cast<std::uint32_t>(at_ - text_.c_str());
            token.startsLine = startsLine;
            token.followsSpace = at_ != previousEnd;
            token.atMargin = startsLine && (at_ == previousEnd || isLineEnd(at_[-1]));
            scanToken(at_, keywordTable, token);
            if (continuationLength(at_ + token.length))
                splice(token);
            noteDirective(token);
            previousEnd = at_ += writtenLength(token, text_);
            if (startsLine && stopsAt(token))
                return true;
        }
        return false;
    }

    /// Reuses tokens of the previous text, which now lie `shift` bytes further on. None has a line continuation.
    void adopt(std::span<const Token> tokens, std::uint32_t shift) {
        for (const Token& earlier : tokens) {
            Token& token = lexed_.tokens.emplace_back(earlier);
            token.offset += shift;
            token.spelling = text_.c_str() + token.offset;
            noteDirective(token);
        }
        if (!tokens.empty())
            at_ = lexed_.tokens.back().spelling + lexed_.tokens.back().length;
    }

    LexedText take() { return std::move(lexed_); }

private:
    void noteDirective(const Token& last) {
        if (last.kind == Hash && last.startsLine)
            lexed_.directives.push_back(static_cast<std::uint32_t>(lexed_.tokens.size() - 1));
    }

    /// Returns whether a line ended. One that ends inside a block comment does not count, as in C.
    bool skipSpace() {
        bool endedLine = false;
        while (true) {
            const char character = *at_;
            if (character == ' ' || character == '\t' || character == '\v' || character == '\f') {
                ++at_;
            } else if (isLineEnd(character)) {
                endedLine = true;
                ++at_;
            } else if (character == '/' && at_[1] == '/') {
                skipLineComment();
            } else if (character == '/' && at_[1] == '*') {
                const std::size_t close = std::string_view(at_, end_).find("*/", 2);
                at_ = close == std::string_view::npos ? end_ : at_ + close + 2;
            } else if (const std::size_t length = continuationLength(at_)) {
                at_ += length;
            } else {
                return endedLine;
            }
        }
    }

    void skipLineComment() {
        while (at_ < end_ && !isLineEnd(*at_)) {
            const std::size_t length = comments_ == LineComments::MayContinue ? continuationLength(at_) : 0;
            lexed_.hasContinuedComment |= length > 0;
            at_ += std::max<std::size_t>(length, 1);
        }
    }

    /// Reads the token again with the continuations taken out, in case it goes on in the next line.
    void splice(Token& token) {
        constexpr std::size_t longestSplicedToken = 1024; // glslang's own limit on any token
        std::string joined;
        for (const char* at = at_; at < end_ && !isLineEnd(*at) && joined.size() < longestSplicedToken;) {
            if (const std::size_t length = continuationLength(at))
                at += length;
            else
                joined += *at++;
        }
        const std::size_t length = lexToken(joined.c_str()).length;
        if (length <= token.length)
            return;
        scanToken(lexed_.splicedSpellings.emplace_front(joined, 0, length).c_str(), keywords(), token);
        token.isSpliced = true;
    }

    const std::string& text_;
    LineComments comments_;
    const char* at_;
    const char* end_;
    LexedText lexed_;
};

} // namespace

LexedText lex(const std::string& text, LineComments comments) {
    Lexer lexer(text, comments, text.size() / 3);
    lexer.lexUntil([](const Token&) { return false; });
    return lexer.take();
}

LexedText relex(const std::string& text, const std::string& earlierText, const LexedText& earlier, SharedText shared) {
    if (!earlier.splicedSpellings.empty() || earlier.hasContinuedComment)
        return lex(text);
    const std::span<const Token> tokens = earlier.tokens;
    const auto firstFrom = [&](std::size_t offset) {
        return std::ranges::lower_bound(tokens, offset, {}, &Token::offset);
    };
    // No token depends on later lines, so the tokens before the first changed line can be reused.
    auto restart = firstFrom(shared.atStart);
    while (restart != tokens.begin()) {
        if ((--restart)->startsLine)
            break;
    }
    // No token is shorter than a byte.
    Lexer lexer(text, LineComments::MayContinue, tokens.size() + (text.size() - shared.atStart - shared.atEnd));
    lexer.adopt({tokens.begin(), restart}, 0);

    // Unsigned arithmetic wraps, so the shift also works when the text has shrunk.
    const auto shift = static_cast<std::uint32_t>(text.size() - earlierText.size());
    const std::size_t sharedFrom = text.size() - shared.atEnd;
    auto same = tokens.end();
    const auto isBackInStep = [&](const Token& token) {
        same = token.offset >= sharedFrom ? firstFrom(token.offset - shift) : tokens.end();
        return same != tokens.end() && same->offset == token.offset - shift;
    };
    if (lexer.lexUntil(isBackInStep))
        lexer.adopt({same + 1, tokens.end()}, shift);
    return lexer.take();
}

Token lexToken(const char* text) {
    Token token;
    scanToken(text, keywords(), token);
    return token;
}

std::uint32_t writtenLength(const Token& token, const std::string& text) {
    if (!token.isSpliced)
        return token.length;
    const char* start = text.c_str() + token.offset;
    const char* at = start;
    for (std::size_t spelled = 0; spelled < token.length; ++spelled, ++at) {
        while (const std::size_t length = continuationLength(at))
            at += length;
    }
    return static_cast<std::uint32_t>(at - start);
}

} // namespace glslayout
