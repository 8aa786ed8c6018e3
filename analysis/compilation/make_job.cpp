#include "analysis/compilation/make_job.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/unit/limit_breaches.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A file with no `#version` is a header, a snippet or an engine's template: others enable its extensions.
constexpr std::string_view customaryExtensions = "#extension GL_EXT_buffer_reference2 : enable\n"
                                                 "#extension GL_EXT_buffer_reference_uvec2 : enable\n"
                                                 "#extension GL_EXT_scalar_block_layout : enable\n"
                                                 "#extension GL_EXT_shader_explicit_arithmetic_types : enable\n"
                                                 "#extension GL_EXT_nonuniform_qualifier : enable\n"
                                                 "#extension GL_EXT_control_flow_attributes : enable\n"
                                                 "#extension GL_EXT_samplerless_texture_functions : enable\n";

/// Engines that join files themselves put `#version` in a header or the preamble, where glslang refuses it.
/// The job's target already carries that version.
std::string withoutVersion(const SourceFile& file) {
    std::string text = file.text();
    for (const std::uint32_t hash : file.versionDirectives()) {
        const Span last = file.spanOf(file.directiveAt(hash).back());
        std::fill(text.begin() + file.tokens()[hash].offset, text.begin() + last.end, ' ');
    }
    return text;
}

} // namespace

CompileJob makeCompileJob(const Unit& unit, CompileGoal goal) {
    const TokenStream& stream = unit.stream;
    CompileJob job{.target = stream.target, .goal = goal};
    // To OpenGL, a shader with no `#version` is of the oldest kind, and may use all that has been removed since.
    if (!stream.hasVersion && stream.target.env == TargetEnv::OpenGl)
        job.target.profile = Profile::Compatibility;
    if (!stream.includes.empty())
        job.preamble += "#extension GL_GOOGLE_include_directive : enable\n";
    if (!stream.hasVersion && isVulkan(stream.target.env))
        job.preamble += customaryExtensions;
    job.preamble += withoutVersion(*stream.preamble);
    // What the preamble includes is asked for in the shader's name, whose index is 0.
    std::unordered_map<const SourceFile*, std::uint32_t> indices;
    for (const SourcePtr& file : stream.files) {
        indices[file.get()] = static_cast<std::uint32_t>(job.files.size());
        job.files.push_back({
            .text = job.files.empty() ? file->text() : withoutVersion(*file),
            .includeOnce = stream.includedOnce.contains(file.get()),
        });
    }
    for (const Include& include : stream.includes) {
        if (include.file)
            job.includes.push_back(
                {indices[include.location.file], include.name, indices[include.file], isAngled(include)});
    }
    return job;
}

std::optional<CompileJob> makeDiagnosticJob(const Unit& unit) {
    if (unit.stream.missingInclude() || !limitBreaches(unit).empty())
        return std::nullopt;
    // OpenGL may link a stage from several files, so what one of them lacks is no fault.
    const bool isWholeProgram = unit.entryPoint() && unit.target().env != TargetEnv::OpenGl;
    return makeCompileJob(unit, isWholeProgram ? CompileGoal::Link : CompileGoal::Parse);
}

} // namespace glslayout
