#include "server/cli/explain.hpp"

#include "analysis/rules/manual.hpp"
#include "analysis/support/format.hpp"
#include "server/render/listed_rules.hpp"

#include <algorithm>

namespace glslayout {

ExitStatus runExplain(const std::string& name) {
    const std::vector<const Rule*> rules = listedRules();
    if (name.empty()) {
        for (const Rule* rule : rules)
            printOutput(format("{:<34}{:<13}{}\n", rule->name, nameOf(rule->severity), rule->summary));
        return ExitStatus::Fine;
    }
    const auto rule = std::ranges::find(rules, name, &Rule::name);
    if (rule == rules.end())
        throw CommandError(format("there is no rule `{}`; `glslayout explain` lists them", name));
    printOutput(manualPage(**rule));
    return ExitStatus::Fine;
}

} // namespace glslayout
