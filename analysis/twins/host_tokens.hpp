#pragma once

#include "analysis/source/location.hpp"

#include <string_view>
#include <vector>

namespace glslayout {

/// The grammar by which a file is scanned. That of C also serves C++ and GLSL.
enum class Dialect : std::uint8_t { C, Rust };

struct HostToken {
    enum class Kind : std::uint8_t {
        End,
        Word,
        Number,
        /// With its quotes. A character literal is one too.
        String,
        /// One character, or `::`.
        Punctuation,
        /// A whole preprocessor line.
        Directive,
    };

    std::string_view text;
    std::uint32_t offset = 0;
    /// For an opening bracket, the index of its partner or else of the end. For any other token, its own index.
    std::uint32_t closer = 0;
    Kind kind = Kind::End;

    bool isWord() const { return kind == Kind::Word; }
    Span span() const { return {offset, offset + static_cast<std::uint32_t>(text.size())}; }
    bool operator==(std::string_view other) const { return text == other; }
};

/// The tokens of C, C++ or Rust text, without comments and with no macro expanded. They view the text.
class HostTokens {
public:
    HostTokens(std::string_view text, Dialect dialect);

    /// Any index outside the text gives an empty token, so that looking around needs no check.
    const HostToken& operator[](std::size_t index) const { return tokens_[index < size() ? index : size()]; }
    std::size_t size() const { return tokens_.size() - 1; }
    /// The index behind a token, or behind the whole group that it opens.
    std::size_t after(std::size_t index) const { return (*this)[index].closer + 1; }
    /// The index of the first token that starts at `offset` or later.
    std::size_t indexAt(std::uint32_t offset) const;

private:
    std::vector<HostToken> tokens_;
};

/// The parts of a directive such as `#if defined(A)`. They view its text.
struct Directive {
    explicit Directive(const HostToken& token);

    std::string_view keyword;
    /// What follows the keyword.
    std::string_view rest;

    bool opensConditional() const { return keyword.starts_with("if"); }
    bool continuesConditional() const { return keyword.starts_with("el"); }
    /// The identifiers in `rest`.
    std::vector<std::string_view> words() const;
    /// What an `#include` has between its quotes or angle brackets. Empty for any other directive.
    std::string_view includedName() const;
};

} // namespace glslayout
