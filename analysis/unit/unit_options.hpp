#pragma once

#include "analysis/source/target.hpp"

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
    /// By rule name. A rule that is listed with no severity is off.
    std::map<std::string, std::optional<Severity>, std::less<>> ruleLevels;

    bool operator==(const UnitOptions&) const = default;
};

} // namespace glslayout
