#include "server/workspace/rule_results.hpp"

#include "analysis/rules/block_mismatch.hpp"
#include "analysis/rules/check.hpp"

#include <algorithm>

namespace glslayout {

RuleResults runRules(Workspace& workspace, const Analysis& analysis) {
    const Unit& unit = *analysis.unit;
    RuleResults results{checkRules(unit), {analysis.unit}, {.settingsVersion = analysis.dependencies.settingsVersion}};
    if (unit.blocks().empty())
        return results;
    for (const std::string& path : workspace.pipelinePeers(analysis, results.dependencies)) {
        const Analysis peer = workspace.analyseAlone(path, {.variant = analysis.variant});
        std::ranges::copy(peer.dependencies.files, std::back_inserter(results.dependencies.files));
        // Nothing says which of another stage's variants goes with this one, unless they share a name.
        if (peer.unit && (peer.variants.size() < 2 || peer.variant == analysis.variant)) {
            checkBlockMismatch(unit, *peer.unit, results.findings);
            results.units.push_back(peer.unit);
        }
    }
    if (results.units.size() > 1)
        sortFindings(results.findings);
    return results;
}

} // namespace glslayout
