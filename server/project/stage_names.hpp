#pragma once

#include "analysis/source/target.hpp"

#include <string>

namespace glslayout {

/// A file's name, cut around the word that says its stage: `water.vert`, `water_vs.glsl`, `vert.glsl`,
/// `waterVert.glsl`.
struct StageName {
    std::string_view before;
    std::string_view word;
    std::string_view after;
    Stage stage = Stage::Vertex;

    /// Headers have no such names, but may well be called `vertex.glsl`.
    bool isInExtension() const { return before.ends_with('.'); }
    /// The name with another lower-case word, which takes on the case of this one's.
    std::string with(std::string_view other) const;
};

/// One that may stand between a vertex and a fragment shader.
constexpr bool isMiddleStage(Stage stage) {
    return stage > Stage::Vertex && stage < Stage::Fragment;
}

/// It views `name`.
std::optional<StageName> splitAtStage(std::string_view name);

} // namespace glslayout
