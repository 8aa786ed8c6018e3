#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

/// `paths` holds one.
struct DecodeArguments : ShaderArguments {
    std::string type;
    std::string dump;
    std::string format = "text";
    /// Such as `std430` or `std140 row_major`. Empty for the one that the shaders give the type.
    std::string packing;
    /// Where the block starts in the dump.
    std::optional<std::uint64_t> offset;
    std::optional<std::uint64_t> stride;
    /// The range of elements.
    std::optional<std::uint64_t> first;
    std::optional<std::uint64_t> count;
};

/// `glslayout decode`: prints the values in a raw dump.
ExitStatus runDecode(const DecodeArguments& arguments);

} // namespace glslayout
