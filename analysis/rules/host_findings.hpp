#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/twins/twin.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// What the findings about a twin are made from. They view all of it.
struct TwinSources {
    /// A shader that has the block. Its settings give the rules their levels.
    const Unit& unit;
    const SourceFile& shaderFile;
    /// Null if the twin has no path.
    const SourceFile* hostFile = nullptr;
    /// What `membersUsedBy` gives for the twin's shaders.
    const std::set<std::string>& usedMembers;
};

/// Whether `findingsOf` may give any.
bool needsReport(const Twin& twin);

/// Whether any member that differs is among those that `membersUsedBy` gave.
bool isAnyUsed(const Twin& twin, const std::set<std::string>& used);

/// The findings of `host-mismatch`, `host-layout-differs` and `host-order-unspecified`, in both files.
std::vector<Finding> findingsOf(const Twin& twin, const TwinSources& sources);

} // namespace glslayout
