#pragma once

// Works out what a shader does not say about itself.

#include "analysis/syntax/tree.hpp"

namespace glslayout {

template <typename T>
struct Inferred {
    T value;
    /// It reads on from "because ".
    std::string reason;
    /// Nothing really speaks for it.
    bool isAssumed = false;
};

/// From one part of a name, without its dot: `frag`, `fragment` or `fsh`.
std::optional<Stage> stageOfExtension(std::string_view part);

/// From any part of a name such as `sky.frag`, `cull.comp.glsl` or `mesh.vs`.
std::optional<Stage> stageOfFileName(std::string_view name);

/// All that `stageOfExtension` knows, once and in lower case.
std::span<const std::string_view> stageExtensions();

/// From a name in any style that has one word for a stage, such as `closesthit`, `blur_vs` or `vertexShader`.
std::optional<Stage> stageOfWords(std::string_view name);

/// From the built-ins and qualifiers among some tokens.
std::optional<Inferred<Stage>> stageOfTokens(std::span<const Token> tokens);

/// From `#pragma shader_stage`, the file's name, then the built-ins and qualifiers that the code uses.
Inferred<Stage> inferStage(const TokenStream& stream, const SyntaxTree& tree);

/// The same for a file that has not been preprocessed.
Inferred<Stage> inferStageOfText(const SourceFile& file);

/// From whatever the code uses that only Vulkan or only OpenGL has.
Inferred<TargetEnv> inferEnv(const TokenStream& stream, const SyntaxTree& tree, Stage stage);

} // namespace glslayout
