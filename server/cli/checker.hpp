#pragma once

#include "server/cli/command.hpp"
#include "server/render/diagnostic.hpp"

#include <set>

namespace glslayout {

struct CheckResult {
    /// Sorted, and each once however many shaders have it.
    std::vector<Diagnostic> diagnostics;
    /// A line for each file that could not be read.
    std::set<std::string> failures;
};

/// Checks every shader that is one of the files or includes one, on every core.
CheckResult checkFiles(Inputs& inputs);

} // namespace glslayout
