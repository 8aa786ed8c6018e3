#pragma once

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

/// Holds the macros that are defined, and expands them, noting in the stream where each token came from.
class MacroExpander {
public:
    explicit MacroExpander(TokenStream& stream) : stream_(stream) {}

    /// `line` is a `#define` of `file`, from the macro's name on.
    void define(const SourceFile& file, std::span<const Token> line);
    void undefine(const SourceFile& file, const Token& name);
    bool isDefined(const SourceFile& file, const Token& name);

    /// Adds the expansion of `text`, which is not empty and holds no directive, to the stream.
    void expandText(const SourceFile& file, std::span<const Token> text);
    /// Expands the rest of a directive, with `defined` replaced by its answer.
    std::vector<Token> expandDirective(const SourceFile& file, std::span<const Token> line);

    /// Sets what `__LINE__` is on the line after `directive`, and what `__FILE__` is from there on.
    void renumber(const SourceFile& file, const Token& directive, int nextLine, std::optional<int> fileNumber);

private:
    struct Definition : Macro {
        bool isExpanding = false;
    };
    class Input;
    using Tokens = std::vector<Token>;

    void enter(const SourceFile& file);
    void expand(std::span<const Token> text, Tokens& output);
    void expandNext(Input& input, Tokens& output);
    bool readArguments(Input& input, const Macro& macro, std::vector<Tokens>& arguments);
    Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments);
    void paste(Tokens& left, std::span<const Token> right);
    Token answerDefined(Input& input);
    std::optional<int> builtInValue(const Token& name);

    Token synthesize(std::string_view spelling);
    std::uint32_t addOrigin(Origin::Kind kind, const SourceFile* file);
    void mention(const SourceFile& file, const Token& name, const Macro* macro);
    bool spend(std::size_t tokenCount);
    void breach(std::string message);

    TokenStream& stream_;
    NameMap<Definition*> macros_;
    const SourceFile* file_ = nullptr;
    std::uint32_t sourceOrigin_ = 0;
    std::uint32_t argumentOrigin_ = 0;
    std::uint32_t depth_ = 0;
    std::size_t spentTokens_ = 0;
    bool inDirective_ = false;

    const SourceFile* renumberedFile_ = nullptr;
    std::int64_t lineShift_ = 0;
    int fileNumber_ = 0;
};

} // namespace glslayout
