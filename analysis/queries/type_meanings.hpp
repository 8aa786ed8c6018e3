#pragma once

#include "analysis/queries/language.hpp"

#include <optional>

namespace glslayout {

struct TypeMeaning {
    std::string text;
    Support support;
};

/// The names of all built-in types, the commonest first.
std::span<const std::string> builtInTypeNames();

/// Nothing unless the name is one of those.
std::optional<TypeMeaning> meaningOfType(const Language& language, std::string_view name);

} // namespace glslayout
