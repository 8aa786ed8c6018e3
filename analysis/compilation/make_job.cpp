#include "analysis/compilation/make_job.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/limit_breaches.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A file with no `#version` is a header, a snippet or an engine's template: others enable its extensions.
constexpr std::string_view customaryExtensions = "#extension GL_EXT_buffer_reference2 : enable\n"
                                                 "#extension GL_EXT_buffer_reference_uvec2 : enable\n"
                                                 "#extension GL_EXT_scalar_block_layout : enable\n"
                                                 "#extension GL_EXT_nonuniform_qualifier : enable\n"
                                                 "#extension GL_EXT_control_flow_attributes : enable\n"
                                                 "#extension GL_EXT_samplerless_texture_functions : enable\n";

/// Whether a token is a type, a literal or a function that only the extensions for sized types have.
bool needsSizedTypes(const Token& token) {
    const std::string_view text = token.text();
    if (token.kind == TokenKind::Numeral)
        return toLower(text.back()) == 'l' || toLower(text.back()) == 's' || text.ends_with("hf") ||
               text.ends_with("HF");
    if (!isWord(token.kind))
        return false;
    return (findNumericType(token.name()) && (text.ends_with("_t") || (text.size() > 1 && isDigit(text[1])))) ||
           isOneOf(text, {"pack16", "pack32", "pack64", "unpack8", "unpack16", "unpack32"});
}

/// Sized types change overload resolution and reserve names, so only code that has them gets them.
std::string extensionsOfSnippet(const Unit& unit) {
    const bool hasSizedTypes = std::ranges::any_of(unit.stream.tokens, [&](const Token& token) {
        return needsSizedTypes(token) && !unit.globals.globals.find(token.name()).symbol;
    });
    return std::string(customaryExtensions) +
           (hasSizedTypes ? "#extension GL_EXT_shader_explicit_arithmetic_types : enable\n" : "");
}

/// Engines that join files themselves put `#version` in a header or the preamble, where glslang refuses it.
/// The job's target already carries that version.
std::string withoutVersion(const SourceFile& file) {
    std::string text = file.code();
    for (const std::uint32_t hash : file.versionDirectives()) {
        const Span last = file.spanOf(file.directiveAt(hash).back());
        std::fill(text.begin() + file.tokens()[hash].offset, text.begin() + last.end, ' ');
    }
    return text;
}

} // namespace

CompileJob makeCompileJob(const Unit& unit, CompileGoal goal) {
    const TokenStream& stream = unit.stream;
    const CompilerFlags& flags = unit.options.flags;
    // A known compiler gets the text as it is, and no help that the build does not give it.
    const bool isLenient = !flags.compiler;
    CompileJob job{.target = stream.target, .goal = goal, .flags = flags};
    const bool hasNoVersion = isLenient && !stream.hasVersion && !flags.version && !unit.options.defaultVersion;
    // To OpenGL, a shader with no `#version` is of the oldest kind, and may use all that has been removed since.
    if (hasNoVersion && stream.target.env == TargetEnv::OpenGl)
        job.target.profile = Profile::Compatibility;
    if (!stream.includes.empty() && flags.compiler != Compiler::Glslang)
        job.preamble += "#extension GL_GOOGLE_include_directive : enable\n";
    if (hasNoVersion && isVulkan(stream.target.env))
        job.preamble += extensionsOfSnippet(unit);
    // Browsers let a uniform initialise a global in WebGL 1, since so many pages do it.
    if (isLenient && stream.target.env == TargetEnv::WebGl && stream.target.version == 100)
        job.preamble += "#extension GL_EXT_shader_non_constant_global_initializers : enable\n";
    job.preamble += withoutVersion(*stream.preamble);
    // What the preamble includes is asked for in the shader's name, whose index is 0.
    std::unordered_map<const SourceFile*, std::uint32_t> indices;
    for (const SourcePtr& file : stream.files) {
        indices[file.get()] = static_cast<std::uint32_t>(job.files.size());
        // ES wants `#version` on the first line, where that of a part of a file is not.
        const bool keepsVersion = file->parts().empty() && (!isLenient || job.files.empty());
        job.files.push_back({
            .text = keepsVersion ? file->code() : withoutVersion(*file),
            .includeOnce = isLenient && stream.includedOnce.contains(file.get()),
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
    const CompilerFlags& flags = unit.options.flags;
    const bool needsMain = flags.compiler && unit.stream.hasVersion;
    const bool isWholeProgram =
        (unit.entryPoint() || needsMain) && !isDriverCompiled(unit.target().env) && !flags.has(Flag::NoLink);
    CompileJob job = makeCompileJob(unit, isWholeProgram ? CompileGoal::Link : CompileGoal::Parse);
    job.notesAutoMapping = isWholeProgram;
    return job;
}

} // namespace glslayout
