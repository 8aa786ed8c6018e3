#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

struct ShowArguments : ShaderArguments {
    std::string format = "text";
    /// Empty for all.
    std::string type;
    bool verifies = false;
};

/// `glslayout show`: prints layouts.
ExitStatus runShow(const ShowArguments& arguments);

} // namespace glslayout
