#include "analysis/glslang/compiler.hpp"

#include "analysis/glslang/directives.hpp"
#include "analysis/glslang/environment.hpp"
#include "analysis/glslang/includer.hpp"
#include "analysis/glslang/log.hpp"
#include "analysis/glslang/plain_text.hpp"
#include "analysis/support/format.hpp"

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/libspirv.hpp>

#include <algorithm>

namespace glslayout {
namespace {

/// The nearest target to plain OpenGL that has SPIR-V.
Target withSpirv(Target target) {
    const bool isEs = target.profile == Profile::Es;
    target.env = TargetEnv::OpenGlSpirv;
    target.version = std::max(target.version, isEs ? 310 : 330);
    target.profile = isEs ? Profile::Es : Profile::Core;
    return target;
}

bool lacksMain(const CompileMessage& message) {
    return message.text.starts_with("Missing entry point");
}

/// Such as a geometry shader's input primitive, which a header has no reason to give.
bool lacksStageLayout(const CompileMessage& message) {
    return message.text.starts_with("At least one shader must specify");
}

/// For a header that gives no stage layout, glslang writes `OpExecutionMode` without its operand, which the
/// disassembler refuses. None of them affects a block.
void removeExecutionModes(std::vector<std::uint32_t>& words) {
    constexpr std::ptrdiff_t headerWords = 5;
    constexpr std::uint32_t opExecutionMode = 16;
    for (auto instruction = words.begin() + headerWords; instruction < words.end();) {
        const auto next = instruction + std::max(*instruction >> 16, 1U);
        instruction = (*instruction & 0xffff) == opExecutionMode ? words.erase(instruction, next) : next;
    }
}

void addSpirv(const glslang::TIntermediate& shader, CompileResult& result) {
    std::vector<std::uint32_t> words;
    glslang::GlslangToSpv(shader, words);
    removeExecutionModes(words);
    spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
    tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&, const char* message) {
        result.messages.push_back({.text = format("its SPIR-V cannot be disassembled: {}", message)});
    });
    tools.Disassemble(words, &result.spirv, SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES);
}

/// glslang says so in a line that is no message, which glslc makes a warning of.
bool hasForcedAnotherVersion(std::string_view log, int version) {
    constexpr std::string_view lead = "while in source code it is (";
    const std::size_t found = log.find(lead);
    return found != std::string_view::npos && !log.substr(found + lead.size()).starts_with(std::to_string(version));
}

enum class Main : bool { AsWritten, Supplied };

void link(glslang::TShader& shader, const CompileJob& job, TargetEnv env, Main main, CompileResult& result) {
    glslang::TProgram program;
    program.addShader(&shader);
    const bool linked = program.link(messageOptionsFor(env, job.flags));
    if (linked && job.goal == CompileGoal::Spirv && !isVulkan(env))
        program.mapIO();

    for (CompileMessage& message : parseLog(program.getInfoLog(), job.files.size())) {
        if (main == Main::AsWritten || !lacksStageLayout(message))
            result.messages.push_back(std::move(message));
    }
    if (job.goal == CompileGoal::Spirv && !result.hasErrors())
        addSpirv(*program.getIntermediate(shader.getStage()), result);
}

CompileResult runGlslang(const CompileJob& job, const CompilerFlags& flags, Main main = Main::AsWritten) {
    const bool needsSpirvTarget = job.goal == CompileGoal::Spirv && isDriverCompiled(job.target.env);
    const Target target = needsSpirvTarget ? withSpirv(job.target) : job.target;
    const std::string& text = job.files.front().text;
    // glslang's own flag changes only the number, and so refuses `310 es` as 450. glslc's changes the profile too.
    const bool overridesNumber = flags.version && flags.compiler == Compiler::Glslang;
    // Unless it is forced, glslang takes the default version but not the default profile.
    const bool forceVersion = target.version != job.target.version || target.profile != job.target.profile ||
                              (!overridesNumber && (flags.version || !hasVersionDirective(text)));

    // The strings have no names, since a name would make `__FILE__` need an extension.
    constexpr std::string_view emptyMain = "\n\nvoid main() {}\n";
    const char* const strings[] = {text.data(), emptyMain.data()};
    const int lengths[] = {static_cast<int>(text.size()), static_cast<int>(emptyMain.size())};
    const std::string preamble = job.preamble + '\n';

    glslang::TShader shader(languageOf(target.stage));
    shader.setStringsWithLengths(strings, lengths, main == Main::Supplied ? 2 : 1);
    shader.setPreamble(preamble.c_str());
    setEnvironment(shader, target.env, flags);
    if (overridesNumber)
        shader.setOverrideVersion(flags.version->number);

    CompileResult result;
    JobIncluder includer(job);
    const EShMessages options = messageOptionsFor(target.env, flags);
    const TBuiltInResource limits = limitsFor(flags);
    constexpr bool forwardCompatible = false;
    const bool succeeded = job.goal == CompileGoal::Preprocess
                               ? shader.preprocess(&limits, target.version, profileOf(target), forceVersion,
                                                   forwardCompatible, options, &result.preprocessed, includer)
                               : shader.parse(&limits, target.version, profileOf(target), forceVersion,
                                              forwardCompatible, options, includer);
    result.messages = parseLog(shader.getInfoLog(), job.files.size());
    if (flags.has(Flag::WarningsAsErrors) && hasForcedAnotherVersion(shader.getInfoLog(), target.version))
        result.messages.push_back({.text = format("the build forces version {} over its `#version`", target.version)});
    for (CompileMessage& message : result.messages)
        nameEarlyEndOfFile(message, text);
    if (succeeded && job.goal >= CompileGoal::Link)
        link(shader, job, target.env, main, result);
    return result;
}

/// The flag that would let this error through, if any does.
std::optional<Flag> autoMappingFor(const CompileMessage& message) {
    const std::string_view text = message.text;
    if (message.token == "binding" && text.ends_with("layout(binding=X)"))
        return Flag::AutoMapBindings;
    if (text.starts_with("SPIR-V requires location") || text.ends_with("need a layout(location=L)"))
        return Flag::AutoMapLocations;
    return std::nullopt;
}

/// Turns on the kinds of auto-mapping that the flags leave open.
CompilerFlags withAutoMapping(CompilerFlags flags) {
    for (const Flag flag : {Flag::AutoMapBindings, Flag::AutoMapLocations})
        flags.set(flag, flags.has(flag) || !flags.decides(flag));
    return flags;
}

/// Most shaders need no auto-mapping, and so take one run.
CompileResult runNotingAutoMapping(const CompileJob& job) {
    if (!job.notesAutoMapping || job.flags.has(Flag::WarningsAsErrors))
        return runGlslang(job, withAutoMapping(job.flags));
    CompileResult strict = runGlslang(job, job.flags);
    std::vector<CompileMessage> notes;
    for (const Flag flag : {Flag::AutoMapBindings, Flag::AutoMapLocations}) {
        const auto first = std::ranges::find(strict.messages, flag, autoMappingFor);
        if (first == strict.messages.end() || job.flags.decides(flag))
            continue;
        CompileMessage& note = notes.emplace_back(*first);
        note.isError = false;
        append(note.text, ", unless the build assigns them. If it does, set `{}` in glslayout.json",
               flag == Flag::AutoMapBindings ? "autoMapBindings" : "autoMapLocations");
    }
    if (notes.empty())
        return strict;
    CompileResult result = runGlslang(job, withAutoMapping(job.flags));
    result.messages.insert(result.messages.end(), notes.begin(), notes.end());
    return result;
}

/// `#line` makes glslang report positions that are in no file. The verdict comes from the text as written, where
/// `__LINE__` is right, and the positions from a second run without the directives.
void undoLineDirectives(CompileJob job, CompileResult& result) {
    bool hasDirectives = false;
    for (CompileFile& file : job.files)
        hasDirectives = disableLineDirectives(file.text) || hasDirectives;
    if (!hasDirectives)
        return;

    job.goal = std::min(job.goal, CompileGoal::Link);
    if (CompileResult plain = runNotingAutoMapping(job); plain.hasErrors() == result.hasErrors())
        result.messages = std::move(plain.messages);
}

CompileResult compilePlainText(const CompileJob& job) {
    CompileResult result = runNotingAutoMapping(job);
    if (job.goal == CompileGoal::Spirv && std::ranges::any_of(result.messages, lacksMain))
        result = runGlslang(job, withAutoMapping(job.flags), Main::Supplied);
    if (!result.messages.empty())
        undoLineDirectives(job, result);
    for (CompileMessage& message : result.messages)
        message.isError |= job.flags.has(Flag::WarningsAsErrors);
    return result;
}

} // namespace

CompileResult compile(const CompileJob& job) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    if (job.files.empty())
        return {};
    if (std::ranges::all_of(job.files, isPlainText, &CompileFile::text))
        return compilePlainText(job);

    CompileJob plain = job;
    for (CompileFile& file : plain.files)
        makePlainText(file.text);
    return compilePlainText(plain);
}

std::string glslangVersion() {
    const glslang::Version version = glslang::GetVersion();
    return format("{}.{}.{}", version.major, version.minor, version.patch);
}

} // namespace glslayout
