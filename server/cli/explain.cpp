#include "server/cli/explain.hpp"

#include "analysis/rules/manual.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

ExitStatus runExplain(const std::string& name) {
    if (name.empty()) {
        for (const Rule* rule : allRules())
            printOutput(format("{:<34}{:<13}{}\n", rule->name, nameOf(rule->severity), rule->summary));
        return ExitStatus::Fine;
    }
    const Rule* rule = findRule(name);
    if (!rule)
        throw CommandError(format("there is no rule `{}`; `glslayout explain` lists them", name));
    printOutput(manualPage(*rule));
    return ExitStatus::Fine;
}

} // namespace glslayout
