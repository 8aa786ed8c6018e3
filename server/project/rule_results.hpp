#pragma once

#include "analysis/rules/finding.hpp"
#include "server/project/workspace.hpp"

namespace glslayout {

/// What our own rules find in one unit, with all that the findings view.
struct RuleResults {
    std::vector<Finding> findings;
    /// The unit, then the other stages that it was compared with.
    std::vector<UnitPtr> units;
    /// Those beyond the analysis's own.
    Dependencies dependencies;
};

/// Runs the rules on the unit of `analysis`, and holds its blocks against those of its pipeline's other stages.
RuleResults runRules(Workspace& workspace, const Analysis& analysis);

} // namespace glslayout
