#include "analysis/semantics/vocabulary.hpp"

#include "analysis/semantics/built_in_table.hpp"
#include "analysis/source/lexer.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

constexpr std::string_view keptForTheFuture =
    "active asm cast class common defined enum extern external filter fixed fvec2 fvec3 fvec4 goto half hvec2 hvec3 "
    "hvec4 input interface long namespace output partition public resource short sizeof static superp template this "
    "typedef union unsigned using VULKAN";

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    forEachPart(text, ' ', [&](std::string_view word) { words.push_back(word); });
    return words;
}

bool startsWithOneOf(std::string_view word, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

} // namespace

bool isReservedWord(std::string_view word) {
    static const std::vector<std::string_view> future = wordsOf(keptForTheFuture);
    // A bare `image` or `texture` is no type.
    const bool isType =
        findNumericType(Name::of(word)) || (isOpaqueTypeName(word) && !isOneOf(word, {"image", "texture"}));
    return isType || lexToken(std::string(word).c_str()).kind != TokenKind::Identifier ||
           startsWithOneOf(word, {"gl_", "GL_"}) || word.find("__") != std::string_view::npos ||
           std::ranges::find(future, word) != future.end();
}

bool isBuiltInFunction(std::string_view name) {
    const BuiltInFunction* function = findBuiltInFunction(name);
    if (!function)
        return false;
    // A vendor's `max3` or `average` is far more often the user's own function.
    const std::string_view extension = function->overloads.front().availability.front().extensions;
    return !startsWithOneOf(extension, {"GL_AMD_", "GL_INTEL_"}) || name.ends_with("AMD");
}

} // namespace glslayout
