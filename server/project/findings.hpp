#pragma once

// All that is wrong with a shader, from every producer. `check` and the language server both report just this.
// glslang is slow and runs in a child, so its findings come in a second step:
//
//     ShaderFindings found = runRules(snapshot, shader);
//     if (const std::optional<CompileJob> job = compileJobOf(*shader))
//         std::vector<Finding> more = compilerFindings(found, compiler.compile(*job));

#include "analysis/rules/finding.hpp"
#include "server/children/compiler_process.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {

struct ShaderFindings {
    ShaderPtr shader;
    /// They may lie in any file.
    std::vector<Finding> findings;
    /// Whatever else they view, such as the other stages.
    std::vector<std::shared_ptr<const void>> viewed;
    /// Those beyond the shader's own.
    DependenciesPtr dependencies;
};

/// The mistake in the shader's `glslayout.json` if there is one, and what our own rules find.
ShaderFindings runRules(Snapshot& snapshot, const ShaderPtr& shader);

/// Nothing where glslang is not to be run.
std::optional<CompileJob> compileJobOf(const Shader& shader);

/// What the outcome of that job adds to the rules' findings.
std::vector<Finding> compilerFindings(const ShaderFindings& found, const CompileOutcome& outcome);

} // namespace glslayout
