#pragma once

#include "server/cli/command.hpp"
#include "server/render/diagnostic.hpp"

#include <set>

namespace glslayout {

struct CheckResult {
    /// Sorted, and each once however many shaders have it.
    std::vector<Diagnostic> diagnostics;
    /// A line for each file that could not be read, or that was named and is no part of any shader.
    std::set<std::string> failures;
    /// The paths of the given files that are host code which no shader includes.
    std::vector<std::string> withoutShader;
    /// The names of the shaders that glslang did not check to their end, in some variant.
    std::set<std::string> notCompiled;
    /// One of those is more than a fragment which was found in a folder and which no shader uses.
    bool isIncomplete = false;
    /// See `HostCheckResult::hasFailed`.
    bool hasLibclangFailed = false;
};

/// Checks every shader that is one of the files or includes one, on every core.
CheckResult checkFiles(Inputs& inputs);

} // namespace glslayout
