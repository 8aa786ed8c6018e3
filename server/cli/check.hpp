#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

struct CheckArguments : ShaderArguments {
    std::string format = "text";
    /// Hints too, in the text format.
    bool showsAll = false;
    /// First applies the fixes that keep every layout.
    bool fixes = false;
};

/// `glslayout check`: prints our rules' diagnostics and glslang's, for every variant of every file.
ExitStatus runCheck(const CheckArguments& arguments);

} // namespace glslayout
