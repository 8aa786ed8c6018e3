#pragma once

#include "analysis/compilation/job.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The unit's files exactly as our preprocessor resolved them, in the order of `TokenStream::files`.
CompileJob makeCompileJob(const Unit& unit, CompileGoal goal);

/// The job whose messages are the unit's compile errors. There is none when an include is missing or a limit was
/// passed: that has its own diagnostic, and glslang would only flood or hang.
std::optional<CompileJob> makeDiagnosticJob(const Unit& unit);

} // namespace glslayout
