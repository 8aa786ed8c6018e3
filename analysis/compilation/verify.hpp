#pragma once

// Holds a unit's layouts against the SPIR-V that glslang makes of it.

#include "analysis/compilation/job.hpp"
#include "analysis/compilation/spirv_types.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// A job for SPIR-V that holds every block of the unit, with unused reference types and their pointer strides.
CompileJob makeVerifyJob(const Unit& unit);

/// The SPIR-V struct of a block. Null if the module has none.
const SpirvStruct* findCounterpart(const Record& block, const SpirvTypes& types);

struct Verification {
    /// The offsets, strides and matrix orders that both sides have and agree on.
    std::size_t agreed = 0;
    /// Those that glslang has and we leave unknown.
    std::size_t unknown = 0;
    /// A sentence for each disagreement.
    std::vector<std::string> differences;
};

/// `types` comes from the result of `makeVerifyJob`.
Verification verify(const Unit& unit, const SpirvTypes& types);

} // namespace glslayout
