#pragma once

// Where an engine or the host supplies something that we do not have, glslang's errors may be none of the shader's.

#include "analysis/compilation/job.hpp"
#include "analysis/dialects/section.hpp"
#include "analysis/rules/finding.hpp"

namespace glslayout {

struct Unit;

/// Takes out the first error that a gap could explain and all after it, and gives the notice that stands for them.
/// A shader with a hole has one even if glslang finds nothing.
std::optional<Finding> cutAtGaps(const Unit& unit, std::span<const Gap> gaps, CompileResult& result);

} // namespace glslayout
