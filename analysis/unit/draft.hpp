#pragma once

#include "analysis/unit/inference.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// A shader that is preprocessed and parsed, with its target.
struct Draft {
    UnitOptions options;
    TokenStream stream;
    /// Earlier declarations whose tree describes `stream` too. Without them, the tree is `parsed`.
    DeclarationsPtr model;
    SyntaxTree parsed;
    Inferred<Stage> stage;
    Inferred<TargetEnv> env;
    std::vector<std::string> inferredDefines;

    const SyntaxTree& tree() const { return model ? model->tree : parsed; }
};

/// The target decides some macros, and the macros decide the code that the target is inferred from.
/// So the shader is read under a guess, and once more in the rare case that a wrong guess made a difference.
Draft readAndInfer(const SourcePtr& file, UnitOptions given, IncludeResolver& resolver, DeclarationsPtr earlier);

} // namespace glslayout
