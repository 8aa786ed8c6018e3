#pragma once

// What GLSL's own names mean. The texts are the tables in descriptions/, which are read when first asked for.

#include <cstdint>
#include <span>
#include <string_view>

namespace glslayout {

/// Where a word can be written.
enum class WordKind : std::uint8_t {
    /// In a function.
    Statement,
    Anywhere,
    /// Outside functions, or on a parameter.
    Declaration,
    /// Scalars, and the opaque types other than textures.
    Type,
    Layout,
    /// In `[[...]]`.
    Attribute,
    Directive,
    /// After the `:` of an `#extension`.
    Behaviour,
    Profile,
    Pragma,
    /// `defined`, and the predefined macros.
    Preprocessor,
};

/// A keyword, or another word with a fixed meaning.
struct DescribedWord {
    std::string_view name;
    WordKind kind = WordKind::Statement;
    bool takesValue = false;
    /// Stages, APIs and extensions, separated by spaces. `Language` judges them.
    std::string_view conditions;
    std::string_view meaning;
};

std::span<const DescribedWord> wordsOfKind(WordKind kind);
const DescribedWord* findWord(WordKind kind, std::string_view name);

/// Both parts are empty for a name that is not described.
struct Description {
    /// Separated by spaces: a function's parameters, or the extensions that an extension enables too.
    std::string_view names;
    std::string_view meaning;
};

Description describeFunction(std::string_view name);
Description describeVariable(std::string_view name);
Description describeExtension(std::string_view name);

/// Whether a name fits a pattern, in which one `*` may stand for any text.
bool fitsPattern(std::string_view name, std::string_view pattern);

} // namespace glslayout
