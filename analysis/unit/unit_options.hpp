#pragma once

#include "analysis/source/compiler_flags.hpp"

#include <map>
#include <string>
#include <vector>

namespace glslayout {

enum class Severity : std::uint8_t { Error, Warning, Information, Hint };

/// How one shader is analysed. Whatever is left out is inferred.
struct UnitOptions {
    std::optional<Stage> stage;
    std::optional<TargetEnv> env;
    /// Each macro's name, with its parameters if it has any, and its body.
    std::map<std::string, std::string> defines;
    /// Text that is read ahead of the shader, after the defines.
    std::string preamble;
    std::optional<std::uint32_t> pushConstantLimit;
    std::optional<std::uint32_t> uniformBlockLimit;
    std::optional<std::uint32_t> sharedMemoryLimit;
    /// By rule name. A rule that is listed with no severity is off.
    std::map<std::string, std::optional<Severity>, std::less<>> ruleLevels;
    CompilerFlags flags;
    /// For a shader that has no `#version`.
    std::optional<GlslVersion> defaultVersion;
    /// What an engine puts ahead of the shader. It is read before the defines, which may so change its macros.
    std::string prelude;
    /// Where `stage` and `env` come from, unless that is the user's settings. Each reads on from "because ".
    std::string stageReason;
    std::string envReason;
    /// Set if no layout can be trusted. It reads on from "unknown: ".
    std::string layoutDoubt;

    bool operator==(const UnitOptions&) const = default;
};

} // namespace glslayout
