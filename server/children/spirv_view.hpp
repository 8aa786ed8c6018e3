#pragma once

#include "analysis/unit/unit.hpp"
#include "server/children/compiler_process.hpp"

namespace glslayout {

/// A listing, or else why there is none, as a clause for the user.
struct SpirvView {
    std::string text;
    std::string failure;
};

/// The job whose outcome `viewSpirv` needs. There is none for a unit that passes a limit.
std::optional<CompileJob> makeSpirvJob(const Unit& unit);
/// Lists the SPIR-V of the unit's blocks, or of `only`.
SpirvView viewSpirv(const CompileOutcome& outcome, const Unit& unit, const Record* only);
/// Does both, and blocks while glslang runs.
SpirvView viewSpirv(CompilerProcess& compiler, const Unit& unit, const Record* only);

} // namespace glslayout
