#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

struct UndefinedMacro {
    std::string_view name;
    Location location;
};

/// The name that nothing defines, if one is the cause of a compile error at `location`.
/// `quoted` is the token that glslang names, and `problem` what it says of that.
/// The name may stand in the code, or in the condition that led to an `#error` or left a declaration out.
std::optional<UndefinedMacro> undefinedMacroAt(const Unit& unit, const Location& location, std::string_view quoted,
                                               std::string_view problem);

/// Adds the rule's finding on that name.
void reportUndefinedMacro(const Unit& unit, const UndefinedMacro& macro, std::vector<Finding>& findings);

/// The name that a finding of this rule is about, or nothing for any other finding.
std::optional<std::string_view> undefinedMacroOf(const Finding& finding);

} // namespace glslayout
