#pragma once

#include "analysis/support/name_map.hpp"

#include <cstdint>
#include <string_view>

namespace glslayout {

enum class TokenKind : std::uint8_t {
    End,
    Invalid,
    /// It has no text, and only fills a place: see `TokenStream::spareRuns`.
    Spare,
    Numeral,
    String,

    LeftParen,
    RightParen,
    LeftBracket,
    RightBracket,
    LeftBrace,
    RightBrace,
    Dot,
    Comma,
    Colon,
    Semicolon,
    Question,
    Hash,
    HashHash,

    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    ShiftLeft,
    ShiftRight,
    Ampersand,
    Caret,
    Pipe,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    EqualEqual,
    NotEqual,
    AndAnd,
    CaretCaret,
    OrOr,
    Bang,
    Tilde,
    PlusPlus,
    MinusMinus,

    Equal,
    // In the order of their operators above.
    PlusEqual,
    MinusEqual,
    StarEqual,
    SlashEqual,
    PercentEqual,
    ShiftLeftEqual,
    ShiftRightEqual,
    AmpersandEqual,
    CaretEqual,
    PipeEqual,

    // Words from here on. Built-in type names are identifiers, since most are reserved only under an extension.
    Struct,
    Precision,
    If,
    Else,
    Switch,
    Case,
    Default,
    For,
    While,
    Do,
    Break,
    Continue,
    Return,
    Discard,
    True,
    False,

    // From here on, tokens can be identifiers: older GLSL lets a variable be called `buffer` or `sample`.
    Identifier,
    Layout,
    Const,
    Uniform,
    Buffer,
    Shared,
    In,
    Out,
    InOut,
    Heap,
    OtherStorage,
    OtherQualifier,
    /// One that may take arguments, such as `spirv_decorate(...)`.
    CallQualifier,
};

constexpr bool isWord(TokenKind kind) {
    return kind >= TokenKind::Struct;
}

constexpr bool isName(TokenKind kind) {
    return kind >= TokenKind::Identifier;
}

constexpr bool isQualifier(TokenKind kind) {
    return kind > TokenKind::Identifier;
}

/// Spare tokens come only just before the `{` of a function's body.
constexpr bool opensBraces(TokenKind kind) {
    return kind == TokenKind::LeftBrace || kind == TokenKind::Spare;
}

constexpr bool isAssignment(TokenKind kind) {
    return kind >= TokenKind::Equal && kind <= TokenKind::PipeEqual;
}

/// `Plus` for `PlusEqual`, and so on.
constexpr TokenKind operatorOfCompound(TokenKind kind) {
    return static_cast<TokenKind>(static_cast<int>(kind) - static_cast<int>(TokenKind::PlusEqual) +
                                  static_cast<int>(TokenKind::Plus));
}

/// How tightly a binary operator binds, from 1; 0 for any other token.
constexpr int precedenceOf(TokenKind kind) {
    using enum TokenKind;
    switch (kind) {
    case OrOr: return 1;
    case CaretCaret: return 2;
    case AndAnd: return 3;
    case Pipe: return 4;
    case Caret: return 5;
    case Ampersand: return 6;
    case EqualEqual:
    case NotEqual: return 7;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return 8;
    case ShiftLeft:
    case ShiftRight: return 9;
    case Plus:
    case Minus: return 10;
    case Star:
    case Slash:
    case Percent: return 11;
    default: return 0;
    }
}

struct Token {
    const char* spelling = "";
    std::uint32_t hash = 0;
    /// Where it is written, in the file of its origin.
    std::uint32_t offset = 0;
    /// An index into `TokenStream::origins`; 0 until the preprocessor has placed the token.
    std::uint32_t origin = 0;
    std::uint16_t length = 0;
    TokenKind kind = TokenKind::End;
    bool startsLine : 1 = false;
    /// In the first column. Error recovery takes that as the start of a declaration.
    bool atMargin : 1 = false;
    bool followsSpace : 1 = false;
    /// It has a line continuation inside it, so its source text is longer than its spelling.
    bool isSpliced : 1 = false;
    /// It names a macro inside that macro's own expansion, so it is not expanded again.
    bool isExpanded : 1 = false;

    std::string_view text() const { return {spelling, length}; }
    Name name() const { return {text(), hash}; }
};

} // namespace glslayout
