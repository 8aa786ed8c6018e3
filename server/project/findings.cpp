#include "server/project/findings.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/unreached_header.hpp"
#include "analysis/preprocessor/include_graph.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "server/project/pipelines.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::vector<Finding> findWithRules(Snapshot& snapshot, ShaderFindings& found) {
    const Shader& shader = *found.shader;
    return checkRules(*shader.unit, [&] {
        std::vector<const Unit*> units;
        for (const ShaderPtr& stage : otherStagesOf(snapshot, shader)) {
            found.viewed.push_back(stage);
            units.push_back(stage->unit.get());
        }
        return units;
    });
}

/// Switches that were turned on for a header's sake may break the rest of the shader, which is no fault of anyone's.
void keepToSoughtHeader(const Shader& shader, std::vector<Finding>& findings) {
    const TokenStream& stream = shader.unit->stream;
    const SourceFile* header = stream.findFile(shader.id.soughtHeader);
    if (!header)
        return;
    const std::unordered_set<const SourceFile*> files = IncludeGraph(stream).filesReachedFrom(*header);
    std::erase_if(findings, [&](const Finding& finding) {
        return !files.contains(finding.location.file) && !hidesErrorsOf(*header, finding, *shader.unit);
    });
}

std::vector<Finding> finished(const Shader& shader, std::vector<Finding> findings) {
    keepToSoughtHeader(shader, findings);
    if (shader.variants.size() > 1) {
        for (Finding& finding : findings)
            finding.related.push_back({finding.location, format("in the variant `{}`", shader.id.variant)});
    }
    return findings;
}

} // namespace

ShaderFindings runRules(Snapshot& snapshot, const ShaderPtr& shader) {
    ShaderFindings found{shader};
    auto [findings, dependencies] = snapshot.track([&](Snapshot& tracked) {
        return shader->unit ? finished(*shader, findWithRules(tracked, found)) : std::vector<Finding>();
    });
    found.findings = std::move(findings);
    found.dependencies = std::move(dependencies);
    if (const std::optional<ConfigurationFault>& fault = shader->configuration.fault) {
        found.findings.push_back({.location = {fault->file.get(), fault->span},
                                  .message = fault->message,
                                  .severity = Severity::Error,
                                  .rule = configurationRule});
    }
    return found;
}

std::optional<CompileJob> compileJobOf(const Shader& shader) {
    return shader.unit && hasGlslang() ? makeDiagnosticJob(*shader.unit) : std::nullopt;
}

std::vector<Finding> compilerFindings(const ShaderFindings& found, const CompileOutcome& outcome) {
    const Shader& shader = *found.shader;
    const SourceFile& root = shader.unit->stream.root();
    const auto* result = std::get_if<CompileResult>(&outcome);
    if (!result)
        return finished(shader, {notCompiled(root, std::get<CompileFailure>(outcome).message)});
    // Such a file may need any of its includer's declarations.
    if (!shader.id.leftOutAt.empty() && result->hasErrors()) {
        Finding notice =
            notCompiled(root, format("it does not compile by itself, and a condition leaves out its `#include` at {}",
                                     shader.id.leftOutAt));
        notice.severity = Severity::Information;
        return {notice};
    }
    return finished(shader, compileFindings(*shader.unit, *result, found.findings));
}

} // namespace glslayout
