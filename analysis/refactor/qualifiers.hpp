#pragma once

// Edits to `layout(...)` lists and to `#extension` lines. Each gives nothing where the text cannot be edited.

#include "analysis/refactor/fix.hpp"
#include "analysis/syntax/tree.hpp"

#include <optional>

namespace glslayout {

/// Writes `entry`, such as `offset = 16`, in place of `existing`. If that is null or belongs to a macro, the entry is
/// added after all others, where it overrides them.
std::optional<Edit> writeQualifier(const TokenStream& stream, const Declaration& declaration,
                                   const LayoutQualifier* existing, const std::string& entry);

/// Takes the whole `layout(...)` away with its only entry.
std::optional<Edit> removeQualifier(const TokenStream& stream, const LayoutQualifier& qualifier);

/// Requires an extension in the file of `user`: below the opening `#version` and `#extension` lines, else above `user`.
std::optional<Edit> requireExtension(const TokenStream& stream, const Declaration& user, std::string_view name);

} // namespace glslayout
