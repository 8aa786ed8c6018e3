#pragma once

#include "server/project/shaders.hpp"

namespace glslayout {

/// The shaders that may run together with one: the other stages in its file, those in a configured pipeline with it,
/// and the files beside it whose names differ only in their stage. Nothing is analysed.
std::vector<ShaderId> idsOfOtherStages(Snapshot& snapshot, const Shader& shader);
/// Those and the files that host code loads with it, in every variant, for an edit, which must suit them all. Each has
/// a unit.
std::vector<ShaderPtr> everyOtherStageOf(Snapshot& snapshot, const Shader& shader);
/// Those that nothing casts doubt on, for whatever must not take in a wrong one.
std::vector<ShaderPtr> otherStagesOf(Snapshot& snapshot, const Shader& shader);
/// The same. For as long as the result is held or the shader is open, `otherStagesAtHand` has it too.
std::shared_ptr<const std::vector<ShaderPtr>> keptStagesOf(Snapshot& snapshot, const Shader& shader);
/// For a hover, which waits for no other file: those that are kept, or else the ones in the shader's own file.
std::vector<ShaderPtr> otherStagesAtHand(Snapshot snapshot, const Shader& shader);

/// The one shader of another file, in the variant that goes with `shader`. Null if nothing says which that is.
ShaderPtr shaderToGoWith(Snapshot& snapshot, const Shader& shader, const std::string& path);

/// They live as long as the shaders.
std::vector<const Unit*> unitsOf(const std::vector<ShaderPtr>& shaders);

} // namespace glslayout
