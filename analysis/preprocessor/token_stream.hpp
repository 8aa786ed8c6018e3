#pragma once

#include "analysis/source/source_file.hpp"
#include "analysis/source/target.hpp"
#include "analysis/support/arena.hpp"

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace glslayout {

/// An index into `TokenStream::tokens`.
using TokenIndex = std::uint32_t;
constexpr TokenIndex noToken = UINT32_MAX;

/// Tokens from `begin` up to but not including `end`.
struct TokenRange {
    TokenIndex begin = 0;
    TokenIndex end = 0;

    bool empty() const { return begin == end; }
    std::uint32_t size() const { return end - begin; }
    bool contains(TokenIndex token) const { return begin <= token && token < end; }
};

/// How tokens got into the stream.
struct Origin {
    enum class Kind : std::uint8_t {
        Source,
        MacroArgument,
        MacroBody,
        /// Made by `##` or by a predefined macro, so it has no source text.
        Synthetic,
    };

    Kind kind = Kind::Source;
    /// Where they are written.
    const SourceFile* file = nullptr;
    /// Unless they come straight from the source, an index into `TokenStream::expansions`.
    std::uint32_t expansion = 0;
};

struct Macro {
    std::string_view name;
    /// Its name in the `#define`.
    Location definition;
    std::span<const Token> parameters;
    std::span<const Token> body;
    bool isFunction = false;
};

/// A place where a macro's name is written and means that macro.
struct MacroMention {
    Location location;
    const Macro* macro = nullptr;
};

struct Include {
    /// The name in the directive, with its quotes or brackets.
    Location location;
    std::string name;
    /// Null when it was not found; `failure` then says why.
    const SourceFile* file = nullptr;
    std::string failure;
    /// The files that it could mean as well as `file`, which is then a guess.
    std::vector<SourcePtr> rivals;
};

/// An `#if` with all its branches, outside inactive text.
struct Conditional {
    Location extent;
    std::uint32_t branchCount = 0;
    /// Whether any of its branches is active.
    bool isTaken = false;
};

/// A name in an `#if` or `#ifdef` that was not defined at that point.
struct UndefinedTest {
    Location name;
    /// An index into `TokenStream::conditionals`.
    std::uint32_t conditional = 0;
    /// The offset of its directive, in that conditional's file.
    std::uint32_t directive = 0;
};

/// Input that exceeded one of the limits in docs/limits.md.
struct LimitBreach {
    Location location;
    std::string message;
};

/// Active text between two directives, and the first token that comes from it.
struct Passage {
    Location text;
    TokenIndex firstToken = 0;
};

/// How many spare tokens go in before a token.
struct SpareTokens {
    TokenIndex before = 0;
    std::uint32_t count = 0;
};

/// A translation unit after preprocessing. It keeps alive all the text that its tokens view.
struct TokenStream {
    /// The last is always `TokenKind::End`.
    std::vector<Token> tokens;
    /// In order. A function's body that is being edited starts with spare tokens, so that the tokens after it keep
    /// their indices while it grows and shrinks. A stream that was not fitted to an earlier one has none.
    std::vector<TokenRange> spareRuns;
    /// In the order of their tokens.
    std::vector<Passage> passages;
    std::vector<Origin> origins;
    /// Each use of a macro in the source, with its arguments. Macros that it uses in turn belong to it.
    std::vector<Location> expansions;

    /// The shader, then each file that it includes, once.
    std::vector<SourcePtr> files;
    std::unordered_map<std::string_view, const SourceFile*> filesByPath;
    SourcePtr preamble;
    std::vector<Include> includes;
    /// The files that have `#pragma once`.
    std::unordered_set<const SourceFile*> includedOnce;

    /// Every `#define` that was read.
    std::vector<const Macro*> macros;
    std::vector<MacroMention> macroMentions;
    /// Text that a conditional left out.
    std::vector<Location> inactiveRegions;
    std::vector<Conditional> conditionals;
    std::vector<UndefinedTest> undefinedTests;

    /// The target that was asked for, with the version and profile of `#version`, if there is one.
    Target target;
    bool hasVersion = false;
    /// A condition asked for a macro that depends on the stage or the environment.
    bool dependsOnTarget = false;
    std::optional<Stage> pragmaStage;
    /// The extensions that `#extension` leaves enabled.
    std::vector<std::string_view> extensions;
    /// The first limit that was exceeded, where preprocessing stopped.
    std::optional<LimitBreach> breach;
    /// Shared, because declarations that outlive the stream view the names that `##` made.
    std::shared_ptr<Arena> arena = std::make_shared<Arena>();

    const Token& operator[](TokenIndex index) const { return tokens[index]; }
    const Origin& originOf(TokenIndex index) const { return origins[tokens[index].origin]; }
    /// The index that a token would have without the spare ones. For a spare token, it is that of the next real one.
    TokenIndex realIndexOf(TokenIndex index) const;
    /// How many tokens of a range are not spare.
    std::uint32_t realCount(TokenRange range) const { return realIndexOf(range.end) - realIndexOf(range.begin); }
    TokenRange all() const { return {0, static_cast<TokenIndex>(tokens.size())}; }
    const SourceFile& root() const { return *files.front(); }
    /// The unit's version of the file with this path, if it has one.
    const SourceFile* findFile(std::string_view path) const;
    bool hasExtension(std::string_view name) const;
    /// The first `#include` whose file could not be read, if any.
    const Include* missingInclude() const;
    /// The first `#include` whose file is a guess, if any.
    const Include* ambiguousInclude() const;

    /// Where to point a user: the token itself, or the use of the macro that it came out of.
    Location locate(TokenIndex index) const;
    Location locate(TokenRange range) const;
    /// The token itself, or the whole use of the macro that it came through, even as an argument.
    Location sourceOf(TokenIndex index) const;
    /// Where the token is spelled, which may be in a `#define`. Pasted tokens are spelled nowhere.
    std::optional<Location> spelledAt(TokenIndex index) const;
    /// The text that produces exactly these tokens and can be replaced, moved or written around. There is none
    /// when the range starts or ends inside a macro's expansion, or in the preamble.
    std::optional<Location> editableText(TokenRange range) const;
    /// The tokens that are spelled at `offset`: several for a macro's body or argument, none for inactive text.
    std::vector<TokenIndex> spelledFrom(const SourceFile& file, std::uint32_t offset) const;
    /// The tokens as one line of text.
    std::string spell(TokenRange range) const;

    /// `insertions` are in order, and the stream has no spare tokens yet.
    void insertSpareTokens(std::span<const SpareTokens> insertions);
};

} // namespace glslayout
