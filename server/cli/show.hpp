#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

struct ShowArguments : ShaderArguments {
    std::string format = "text";
    /// Empty for all.
    std::string type;
    /// The offsets of `--at`.
    std::vector<std::uint64_t> bytes;
    bool verifies = false;
};

/// `glslayout show`: prints layouts.
ExitStatus runShow(const ShowArguments& arguments);

} // namespace glslayout
