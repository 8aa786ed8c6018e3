#pragma once

// glslang in this process, as the judge of what the analysis says. In a build without it, `spirvOf` skips the test,
// and the others leave out its part.

#include "analysis/compilation/verify.hpp"
#include "analysis/rules/finding.hpp"

namespace glslayout::test {

/// The unit's types in glslang's SPIR-V. The test fails if it does not compile.
SpirvTypes spirvOf(const Unit& unit);

/// The test fails unless every number of the unit is known and equal to glslang's. Returns how many there are.
std::size_t requireAgreement(const Unit& unit);

/// All diagnostics as a user gets them: the rules' and glslang's.
std::vector<Finding> diagnose(const Unit& unit);

/// The errors and warnings, each as `rule: text at its location`, joined by `; `.
std::string summarize(const std::vector<Finding>& findings);

} // namespace glslayout::test
