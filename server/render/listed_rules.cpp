#include "server/render/listed_rules.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "server/project/configuration_reader.hpp"

namespace glslayout {
namespace {

/// What is reported under a rule's name, and has no page in the manual.
constexpr Rule otherRules[] = {
    {.name = compilerRule,
     .severity = Severity::Error,
     .summary = "glslang reports a fault in the shader, or cannot compile it.",
     .explanation = "glslang, the reference compiler, is run on each shader with its includes, defines and target. "
                    "If your build accepts the shader, give `glslayout.json` the same defines, include directories and "
                    "target environment."},
    {.name = configurationRule,
     .severity = Severity::Error,
     .summary = "`glslayout.json` has a mistake.",
     .explanation =
         "The file is not valid JSON, or has a key or value that glslayout does not accept. The shaders that "
         "it applies to are not checked until it is corrected, since any result could be wrong."},
};

} // namespace

std::vector<const Rule*> listedRules() {
    std::vector<const Rule*> rules(allRules().begin(), allRules().end());
    for (const Rule& rule : otherRules)
        rules.push_back(&rule);
    return rules;
}

} // namespace glslayout
