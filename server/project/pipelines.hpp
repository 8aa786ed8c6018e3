#pragma once

#include "server/project/shaders.hpp"

#include <set>

namespace glslayout {

/// The files that would hold the other stages of a shader's pipeline. Most do not exist.
std::set<std::string> pathsOfOtherStages(Snapshot& snapshot, const Shader& shader);

/// The shaders that run together with one: the files beside it whose names differ only in their stage, and those in a
/// configured pipeline with it. Each has a unit.
std::vector<ShaderPtr> otherStagesOf(Snapshot& snapshot, const Shader& shader);

} // namespace glslayout
