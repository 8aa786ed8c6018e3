#pragma once

#include "analysis/support/text.hpp"

namespace glslayout {

/// Whether `name` holds the characters of `typed` in order, whatever their case.
constexpr bool holdsInOrder(std::string_view name, std::string_view typed) {
    for (const char character : name) {
        if (!typed.empty() && toLower(character) == toLower(typed.front()))
            typed.remove_prefix(1);
    }
    return typed.empty();
}

constexpr bool startsLike(std::string_view name, std::string_view typed) {
    return equalsIgnoringCase(name.substr(0, typed.size()), typed);
}

} // namespace glslayout
