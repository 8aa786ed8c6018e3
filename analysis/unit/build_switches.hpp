#pragma once

// Macros that a shader tests and never defines, and that its build may pass with `-D`.

#include "analysis/syntax/tree.hpp"

namespace glslayout {

/// Whether a name is in upper case, and neither the unit nor glslang defines it anywhere.
bool couldComeFromBuild(const TokenStream& stream, std::string_view name);

/// The switch that the conditional around a place tests last before it: the innermost, where several have one.
std::optional<Location> switchAround(const TokenStream& stream, const Location& place);

/// A switch whose absence makes a shared header show its C or C++ side. No GLSL build can be leaving that one out.
std::optional<Location> switchHidingHostCode(const TokenStream& stream, const SyntaxTree& tree);

/// The first switch of an `#if`/`#elif` chain that took none of its branches, one of which spells `name`.
std::optional<Location> switchWithholding(const TokenStream& stream, std::string_view name);

} // namespace glslayout
