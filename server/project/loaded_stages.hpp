#pragma once

// The stages that host code plainly loads together, as in `Shader blur("screen.vs", "blur.fs")`.

#include "analysis/dialects/host_strings.hpp"

#include <span>

namespace glslayout {

/// A quick test that spares nearly every host file the search.
bool mayNameStages(std::string_view text);

/// For each pipeline, the paths of its shaders as far as the strings give them, without `.spv`.
std::vector<std::vector<std::string>> stagesLoadedTogether(std::string_view text, std::span<const HostString> strings);

} // namespace glslayout
