#pragma once

// What a hover says of a name, apart from where its bytes are.

#include "analysis/queries/cursor.hpp"
#include "analysis/queries/language.hpp"
#include "analysis/reflection/reflection.hpp"

namespace glslayout {

/// Something that the user has declared.
struct SymbolHover {
    const Symbol* symbol = nullptr;
    /// For a function that has several overloads.
    std::vector<const Function*> overloads;
    /// The arguments do not say which of `overloads` is called.
    bool isOverloadUnknown = false;
    /// A macro declares it at each of its uses, so it may have as many values.
    bool hasSeveralValues = false;
    /// For a block or an opaque uniform whose set or binding is written.
    std::optional<Resource> resource;
    std::string comment;
};

/// A macro, one of its parameters, or a name that a condition finds undefined.
struct MacroHover {
    std::string_view name;
    /// Null for a parameter, and for a name that is not defined.
    const Macro* macro = nullptr;
    /// For a parameter, the name of its macro.
    std::string_view owner;
    /// The tokens that this use becomes. Nothing in a directive, or within another macro's use.
    std::optional<TokenRange> expansion;
    /// Their value, if they are one constant expression.
    std::string value;
    std::string comment;
};

/// One of GLSL's own names.
struct LanguageHover {
    /// Lines of GLSL: the word itself, a variable's declaration, or a function's signatures.
    std::vector<std::string> code;
    /// How many more overloads a function has.
    std::size_t otherOverloads = 0;
    std::string meaning;
    Support support;
    /// What a predefined macro or `gl_WorkGroupSize` is here.
    std::string value;
};

SymbolHover symbolHover(const Unit& unit, const Symbol& symbol, bool isOverloadKnown);

/// Nothing unless `word`, a token of `file`, is a macro, a parameter of one, or an undefined name in a condition.
std::optional<MacroHover> macroHoverAt(const Unit& unit, const SourceFile& file, const Token& word);

/// Whether the cursor is on a call that goes to a built-in function, though the user has overloads of that name.
bool callsBuiltIn(const Cursor& cursor);
/// For a keyword, a type, a qualifier, a swizzle, or a built-in function or variable.
std::optional<LanguageHover> languageHoverAt(const Cursor& cursor);
/// The same for `tokens[index]` alone, with no types to go by.
std::optional<LanguageHover> languageHoverAt(const Unit& unit, std::span<const Token> tokens, std::size_t index);
/// For the fixed words of a directive, an extension, or a predefined macro.
std::optional<LanguageHover> directiveHoverAt(const Unit& unit, const SourceFile& file, const Token& word);

} // namespace glslayout
