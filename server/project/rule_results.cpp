#include "server/project/rule_results.hpp"

#include "analysis/rules/check.hpp"

#include <algorithm>

namespace glslayout {

RuleResults runRules(Workspace& workspace, const Analysis& analysis) {
    RuleResults results{{}, {analysis.unit}, {.settingsVersion = analysis.dependencies.settingsVersion}};
    results.findings = checkRules(*analysis.unit, [&] {
        std::vector<const Unit*> stages;
        for (const std::string& path : workspace.pipelinePeers(analysis, results.dependencies)) {
            const Analysis peer = workspace.analyseAlone(path, {.variant = analysis.variant});
            std::ranges::copy(peer.dependencies.files, std::back_inserter(results.dependencies.files));
            // Nothing says which of another stage's variants goes with this one, unless they share a name.
            if (peer.unit && (peer.variants.size() < 2 || peer.variant == analysis.variant))
                stages.push_back(results.units.emplace_back(peer.unit).get());
        }
        return stages;
    });
    return results;
}

} // namespace glslayout
