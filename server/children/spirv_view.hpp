#pragma once

#include "analysis/unit/unit.hpp"
#include "server/children/compiler_process.hpp"

namespace glslayout {

/// A listing, or else why there is none, as a clause for the user.
struct SpirvView {
    std::string text;
    std::string failure;
};

/// Compiles the unit and lists the SPIR-V of its blocks, or of `only`. It blocks while glslang runs.
SpirvView viewSpirv(CompilerProcess& compiler, const Unit& unit, const Record* only);

} // namespace glslayout
