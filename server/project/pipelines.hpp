#pragma once

#include "server/project/shaders.hpp"

namespace glslayout {

/// The shaders that run together with one: the files beside it whose names differ only in their stage, and those in a
/// configured pipeline with it. Each has a unit.
std::vector<ShaderPtr> otherStagesOf(Snapshot& snapshot, const Shader& shader);
/// The same, before they are analysed.
std::vector<ShaderId> idsOfOtherStages(Snapshot& snapshot, const Shader& shader);

} // namespace glslayout
