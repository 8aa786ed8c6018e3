#include "server/project/findings.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/gaps.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/unreached_header.hpp"
#include "analysis/preprocessor/include_graph.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/rules/missing_main.hpp"
#include "analysis/rules/struct_copies_differ.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/neighbours.hpp"
#include "server/project/pipelines.hpp"
#include "server/project/readers.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Without its settings, whatever was said of a shader could be wrong. An editor has those from before the mistake.
bool isCheckable(const Shader& shader) {
    return shader.unit && !(shader.configuration.fault && shader.configuration.good->folder.empty());
}

bool lacksMain(Snapshot& snapshot, const Shader& shader) {
    const Unit& unit = *shader.unit;
    if (unit.entryPoint() || isCompilerOff(unit) || unit.stream.missingInclude() || unit.stream.breach ||
        !shader.id.leftOutAt.empty() || !shader.section().gaps.empty())
        return false;
    const bool namesStage = stageOfFileName(unit.stream.root().name()) || unit.stream.pragmaStage ||
                            (unit.options.stage && unit.stream.hasVersion);
    return (namesStage || shaderFileAt(snapshot, shader.id.path)->isShader) &&
           includersOf(snapshot, shader.id.path).empty();
}

/// Whether or not a condition leaves it out.
bool hasDefinitionOf(const TokenStream& stream, std::string_view macro) {
    return std::ranges::any_of(stream.files, [&](const SourcePtr& file) {
        return std::ranges::any_of(file->directives(), [&](std::uint32_t hash) {
            const std::span<const Token> line = file->directiveAt(hash);
            return line.size() > 1 && line[0].text() == "define" && line[1].text() == macro;
        });
    });
}

/// Why glslang's errors may be none of the shader's, to read on from "not compiled: ". Empty if they are.
std::string whyErrorsAreInDoubt(const Shader& shader) {
    if (!shader.id.leftOutAt.empty())
        return format("it does not compile by itself, and a condition leaves out its `#include` at {}",
                      shader.id.leftOutAt);
    for (const std::string& name : shader.id.switches) {
        // The shader derives such a switch from other options, which then disagree with it.
        if (hasDefinitionOf(shader.unit->stream, name))
            return format("it does not compile with `{}` defined and the other options as they are", name);
    }
    if (const Include* guess = shader.unit->stream.ambiguousInclude())
        return format("it does not compile with the first of the files that `{}` could be", guess->name);
    return {};
}

std::vector<Finding> findWithRules(Snapshot& snapshot, ShaderFindings& found) {
    const Shader& shader = *found.shader;
    const auto view = [&](const std::vector<ShaderPtr>& shaders) {
        found.viewed.insert(found.viewed.end(), shaders.begin(), shaders.end());
        return unitsOf(shaders);
    };
    const auto keepStages = [&] {
        const auto stages = keptStagesOf(snapshot, shader);
        found.viewed.push_back(stages);
        return unitsOf(*stages);
    };
    // Hovers in an editor show the other stages, whether or not a rule asks for them.
    if (snapshot.probe(shader.id.path).kind == FileStamp::Kind::Buffer)
        keepStages();
    std::vector<Finding> findings = checkRules(*shader.unit, keepStages);
    reportStructCopies(
        *shader.unit, [&](const auto& structs) { return view(neighboursWithOtherCopies(snapshot, shader, structs)); },
        findings);
    if (lacksMain(snapshot, shader))
        reportMissingMain(*shader.unit, findings);
    return findings;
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
        return isCheckable(*shader) ? finished(*shader, findWithRules(tracked, found)) : std::vector<Finding>();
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
    if (!isCheckable(shader) || !hasGlslang() || isCompilerOff(*shader.unit))
        return std::nullopt;
    std::optional<CompileJob> job = makeDiagnosticJob(*shader.unit);
    if (job)
        job->preamble += standInsFor(shader.section(), *shader.unit);
    return job;
}

std::vector<Finding> compilerFindings(const ShaderFindings& found, const CompileOutcome& outcome) {
    const Shader& shader = *found.shader;
    const SourceFile& root = shader.unit->stream.root();
    if (const std::string& doubt = shader.unit->options.layoutDoubt; !doubt.empty())
        return finished(shader, {notCompiled(root, doubt)});
    const auto* result = std::get_if<CompileResult>(&outcome);
    if (!result)
        return finished(shader, {notCompiled(root, std::get<CompileFailure>(outcome).message)});
    CompileResult trusted = *result;
    const std::optional<Finding> gap = cutAtGaps(*shader.unit, shader.section().gaps, trusted);
    std::vector<Finding> findings = compileFindings(*shader.unit, trusted, found.findings);
    if (gap)
        findings.push_back(*gap);
    const std::string doubt = whyErrorsAreInDoubt(shader);
    if (const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
        error != findings.end() && !doubt.empty()) {
        Finding notice = notCompiled(root, doubt);
        notice.related = {{error->location, error->message}};
        notice.severity = Severity::Information;
        findings = {notice};
    }
    return finished(shader, std::move(findings));
}

} // namespace glslayout
