#include "analysis/rules/rule.hpp"

#include <algorithm>

namespace glslayout {

#define RULE(name) extern const Rule name;
#include "analysis/rules/rule_list.inc"
#undef RULE

std::span<const Rule* const> allRules() {
    static constexpr std::array rules{
#define RULE(name) &(name),
#include "analysis/rules/rule_list.inc"
#undef RULE
    };
    return rules;
}

const Rule* findRule(std::string_view name) {
    const auto found = std::ranges::find(allRules(), name, &Rule::name);
    return found == allRules().end() ? nullptr : *found;
}

} // namespace glslayout
