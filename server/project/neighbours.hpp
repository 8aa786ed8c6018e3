#pragma once

// The files of one folder, for what their names and texts say of each other.

#include "server/project/shaders.hpp"

namespace glslayout {

/// The GLSL files of a file's folder, itself included, sorted.
std::shared_ptr<const std::vector<std::string>> filesBeside(Snapshot& snapshot, const std::string& path);

/// The shaders beside one that spell one of its structs in another way, or use other packings. Each has a unit.
/// Those that run together with it are left out.
std::vector<ShaderPtr> neighboursWithOtherCopies(Snapshot& snapshot, const Shader& shader,
                                                 const std::vector<std::string_view>& structs);

/// How many files of a folder are analysed for the sake of one shader.
constexpr std::size_t comparedNeighbours = 32;

} // namespace glslayout
