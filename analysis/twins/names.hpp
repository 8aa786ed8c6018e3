#pragma once

// How names compare between a shader and its host, which seldom follow the same style.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

/// In lower case: `ne00Count` and `NE00_COUNT` both give `ne00` and `count`.
std::vector<std::string> wordsOf(std::string_view name);

/// What is left of a member's name without its case, its underscores and a prefix such as `m_`.
std::string memberKey(std::string_view name);
/// Whether two members' names overlap, as `lightPos` does with `lightPosition` or `posOfLight`.
bool areNearNames(std::string_view a, std::string_view b);
/// Whether a member only takes up room. Host code has more ways to say so than `isFillerName` knows, such as `_`.
bool isPaddingName(std::string_view name);

/// The words of a type's name that say what it holds: `sky` for `SkyUniforms`, and none for `UBO`.
std::vector<std::string> tellingWords(std::string_view typeName);

/// Whether it is in capitals, as macros are.
bool isMacroName(std::string_view name);
bool containsIgnoringCase(std::string_view text, std::string_view lowerCasePart);

} // namespace glslayout
