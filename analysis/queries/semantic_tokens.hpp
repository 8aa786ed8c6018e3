#pragma once

#include "analysis/queries/inactive_text.hpp"

#include <array>

namespace glslayout {

/// A piece of one line, and what it is.
struct SemanticToken {
    enum class Type : std::uint8_t {
        Type,
        Struct,
        Interface,
        Function,
        Variable,
        Parameter,
        Property,
        Macro,
        Comment,
        Keyword,
        Number,
        String,
        Operator,
    };
    /// As LSP has them, in the same order.
    static constexpr std::array typeNames{"type",      "struct",   "interface", "function", "variable",
                                          "parameter", "property", "macro",     "comment",  "keyword",
                                          "number",    "string",   "operator"};

    // The bits of `modifiers`.
    static constexpr unsigned declaration = 1;
    static constexpr unsigned readonly = 2;
    static constexpr unsigned builtIn = 4;
    static constexpr unsigned global = 8;
    static constexpr unsigned inactive = 16;
    static constexpr std::array modifierNames{"declaration", "readonly", "defaultLibrary", "global", "inactive"};

    Type type = Type::Variable;
    unsigned modifiers = 0;
    Span span;
};

struct SemanticTokenOptions {
    /// Each inactive line is one comment. Otherwise it has no token.
    bool marksInactiveText = true;
    /// Keywords, numbers, operators and comments too, for text that no GLSL grammar colours.
    bool includesSyntax = false;
    /// Called before each function is parsed. It may throw to stop the work.
    std::function<void()> checkpoint;
};

/// The tokens on the lines of a range, in order and with no overlap. It parses only the functions that those need.
/// Where views differ on a word, the first that has it active decides.
std::vector<SemanticToken> semanticTokensIn(std::span<const FileView> views, Span range,
                                            const SemanticTokenOptions& options = {});

} // namespace glslayout
