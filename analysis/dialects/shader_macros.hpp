#pragma once

// vulkano's `shader!`, which gives the stage, the target and the macros beside a shader's `src` or `path`.

#include "analysis/dialects/host_strings.hpp"
#include "analysis/unit/unit_options.hpp"

#include <span>

namespace glslayout {

struct MacroShader {
    /// The string that holds the shader, or its path.
    Span source;
    bool isPath = false;
    UnitOptions options;
};

/// `strings` are all those of `text`, which is Rust.
std::vector<MacroShader> macroShadersOf(std::string_view text, std::span<const HostString> strings);

} // namespace glslayout
