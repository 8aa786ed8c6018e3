#pragma once

// The branches, brackets and comments of a file as it is written, whichever branches a shader takes.

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

enum class ConditionalPart : std::uint8_t { None, If, ElseOrElif, EndIf };

/// What a directive is to a conditional. `#ifdef` and `#ifndef` count as `If`.
ConditionalPart conditionalPartOf(std::span<const Token> directive);

inline bool startsDirective(const Token& token) {
    return token.kind == TokenKind::Hash && token.startsLine;
}

/// Each number is an index into the file's tokens.
struct Branch {
    /// The `#` of its conditional's `#if`, and of its own directive.
    std::uint32_t conditional = 0;
    std::uint32_t directive = 0;
    /// Its text runs from `begin` up to the `#` that ends it, or to the end of the tokens.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// In the order of their directives.
std::vector<Branch> branchesOf(const SourceFile& file);

/// The whole lines between a branch's two directives.
Span linesOf(const SourceFile& file, const Branch& branch);

/// For each token, the index of the innermost bracket that is open ahead of it, so a closing bracket has its partner.
/// It is `noToken` at the top level and in directives. Each branch starts from what was open at its `#if`.
std::vector<std::uint32_t> enclosingBrackets(const SourceFile& file);

/// The comments that overlap a span, in order.
std::vector<Span> commentsIn(const SourceFile& file, Span span);

/// Whether the compiler sees this text as the user does. It does not where the host fills something in, or where an
/// engine's marker stands for a directive.
bool isAsWritten(const SourceFile& file, Span span);

} // namespace glslayout
