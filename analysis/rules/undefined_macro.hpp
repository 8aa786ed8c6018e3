#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// The upper-case name that nothing defines, if one is the cause of a compile error at `location`.
/// `quoted` is the token that glslang names, which is empty for a syntax error.
std::optional<TokenIndex> undefinedMacroAt(const Unit& unit, const Location& location, std::string_view quoted);

/// Adds the rule's finding on that name.
void reportUndefinedMacro(const Unit& unit, TokenIndex name, std::vector<Finding>& findings);

/// The name that a finding of this rule is about, or nothing for any other finding.
std::optional<std::string_view> undefinedMacroOf(const Finding& finding);

} // namespace glslayout
