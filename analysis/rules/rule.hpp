#pragma once

#include "analysis/rules/rule_context.hpp"

namespace glslayout {

/// A check with its manual page. Each has a file in this folder and a line in rule_list.inc.
struct Rule {
    std::string_view name;
    Severity severity;
    /// One sentence.
    std::string_view summary;
    /// Markdown: what goes wrong on the GPU, when the rule stays silent, and its fixes.
    std::string_view explanation;
    /// Shaders that need no `#version` or `main`: the rule reports the first, and nothing reports the second.
    std::string_view wrong;
    std::string_view right;
    /// Null for a rule that is reported from outside the unit's own run, such as one that needs glslang's result.
    void (*check)(RuleContext&);
};

std::span<const Rule* const> allRules();
const Rule* findRule(std::string_view name);

} // namespace glslayout
