#pragma once

#include "analysis/queries/codebase.hpp"
#include "analysis/refactor/edited_unit.hpp"

#include <functional>
#include <set>

namespace glslayout {

using MayEdit = std::function<bool(const std::string& path)>;

struct AllFixes {
    EditedFiles files;
    /// For each fix that was left out, a sentence with its title and the reason.
    std::set<std::string> refusals;
};

/// Applies the preferred fix of each finding in the unit's file at `path`, if it is proved to be `Safety::KeepsLayout`
/// in every shader, until none is left or the work passes `limits::fixAllTokens`. A fix is left out unless `mayEdit`
/// accepts each file that it touches.
AllFixes fixAll(const UnitPtr& unit, const std::string& path, Codebase& codebase, const MayEdit& mayEdit);

} // namespace glslayout
