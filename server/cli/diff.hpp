#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

/// The first of `paths` may be a revision.
struct DiffArguments : ShaderArguments {
    /// Those after `--`.
    std::vector<std::string> certainPaths;
    std::string format = "text";
    bool setsExitCode = false;
    bool usesMergeBase = false;
};

/// `glslayout diff`: lists what has changed in layouts since a git revision.
ExitStatus runDiff(const DiffArguments& arguments);

} // namespace glslayout
