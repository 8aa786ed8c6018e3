#include "server/project/shader_command.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "server/project/paths.hpp"

#include <span>
#include <utility>

namespace glslayout {
namespace {

struct FlagNames {
    Flag flag;
    std::string_view glslc;
    std::string_view glslang;
};

constexpr auto flagNames = std::to_array<FlagNames>({
    {Flag::AutoMapBindings, "-fauto-bind-uniforms", "--amb --auto-map-binding --auto-map-bindings"},
    {Flag::AutoMapLocations, "-fauto-map-locations", "--aml --auto-map-locations"},
    {Flag::HlslOffsets, "-fhlsl-offsets", "--hlsl-offsets"},
    {Flag::RelaxedVulkanRules, "", "-R"},
    {Flag::RelaxedErrors, "", "-r --relaxed-errors"},
    {Flag::RelaxedBindingLimits, "", "--relax-set-binding-limits"},
    {Flag::WarningsAsErrors, "-Werror", ""},
    {Flag::SuppressWarnings, "-w", "-w --suppress-warnings"},
    {Flag::KeepUncalled, "", "--ku --keep-uncalled"},
    {Flag::NoLink, "", "--no-link"},
});

/// One compiler's flags that change neither a verdict nor an offset. A final `*` stands for any ending.
struct HarmlessFlags {
    std::string_view alone;
    std::string_view withValue;
    /// These take numbers, after a stage if there is one.
    std::string_view withNumbers;
    /// With these, nothing is compiled.
    std::string_view onlyPreprocess;
};

constexpr HarmlessFlags glslcFlags{
    "-c -g -O* -S -MD -mfmt=* -fentry-point=* -fhlsl* -finvert-y -fnan-clamp -fpreserve-bindings -fmax-id-bound=* "
    "-fauto-combined-image-sampler",
    "-MF -MT",
    "-fcbuffer-binding-base -fimage-binding-base -fsampler-binding-base -fssbo-binding-base -ftexture-binding-base "
    "-fuav-binding-base -fubo-binding-base",
    "-E -M -MM",
};

constexpr HarmlessFlags glslangFlags{
    "-C -O* -g* -i -l -m -q -s -t -x -u* -fhlsl* --absolute-path --auto-sampled-textures --discard-is-terminate "
    "--enhanced-msgs --error-column --flatten-uniform-array* --fua --hlsl-* --invert-y --iy --lto --nan-clamp "
    "--no-storage-format --nsf --quiet --reflect-* --spirv-dis --spirv-val --stdin --validate-io "
    "--bindings-per-resource-type --dump-builtin-symbols",
    "-e --entry-point --source-entrypoint --sep --depfile --vn --variable-name --uniform-base",
    "--shift-* --sib --ssb --sbb --stb --suavb --sub --scb --scsb --sab --resource-set-binding* --rsb",
    "-E",
};

bool isListed(std::string_view word, std::string_view list) {
    bool isFound = false;
    forEachPart(list, ' ', [&](std::string_view name) {
        isFound |= name.ends_with('*') ? word.starts_with(name.substr(0, name.size() - 1)) : word == name;
    });
    return isFound;
}

std::optional<TargetEnv> envNamed(std::string_view name) {
    // To both compilers, OpenGL is a kind of SPIR-V.
    if (name.starts_with("opengl"))
        return TargetEnv::OpenGlSpirv;
    return isOneOf(name, {"vulkan", "vulkan100"}) ? TargetEnv::Vulkan10 : parseTargetEnv(name);
}

/// Reads one call of a compiler.
class ArgumentReader {
public:
    ArgumentReader(Compiler compiler, const ProgramCall& call)
        : isGlslc_(compiler == Compiler::Glslc), folder_(call.folder), words_(std::span(call.words).subspan(1)) {
        flags().compiler = compiler;
        options().stageReason = options().envReason = "the build's command says so";
        while (!words_.empty()) {
            if (!readCommonOption() && !(isGlslc_ ? readGlslcOption() : readGlslangOption()))
                readOtherWord(take());
        }
        if (!options().env)
            options().env = isGlslc_ ? TargetEnv::Vulkan10 : impliedEnv_;
    }

    /// A shader, with the flags that glslc applies only to the files after them.
    struct Input {
        std::string path;
        std::optional<Stage> stage;
        bool isHlsl = false;
    };

    Variant variantOf(const Input& input) const {
        Variant variant = variant_;
        if (isGlslc_ && !inputs.empty()) {
            variant.settings.options.stage = input.stage;
            variant.settings.isHlsl = input.isHlsl;
        }
        return variant;
    }

    std::vector<Input> inputs;
    bool compiles = true;

private:
    UnitOptions& options() { return variant_.settings.options; }
    CompilerFlags& flags() { return options().flags; }
    std::string_view take() {
        return words_.empty() ? std::string_view() : std::exchange(words_, words_.subspan(1)).front();
    }

    /// Takes the next option and its value, if it has one of these names. It may be written `-Dx`, `-D x` or
    /// `--name=x`.
    std::optional<std::string_view> option(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (!words_[0].starts_with(name))
                continue;
            const std::string_view rest = std::string_view(words_[0]).substr(name.size());
            if (name.size() > 2 && !rest.empty() && rest[0] != '=')
                continue;
            take();
            const std::string_view value = rest.empty() ? take() : rest.substr(name.size() > 2 ? 1 : 0);
            // The shell would have put something else here.
            if (value.find_first_of("$`") != std::string_view::npos && name != "-o")
                variant_.settings.unknownFlags.emplace_back(value);
            return value;
        }
        return std::nullopt;
    }

    template <typename T>
    void set(std::optional<T>& setting, const std::optional<T>& value, std::string_view given) {
        setting = value;
        if (!value)
            variant_.settings.unknownFlags.emplace_back(given);
    }

    bool readCommonOption() {
        OptionLayer& settings = variant_.settings;
        if (!isGlslc_ && words_[0] == "-D") {
            take();
            settings.isHlsl = true;
        } else if (const auto definition = option({"-D", "--D", "--define-macro"})) {
            settings.define(*definition);
        } else if (const auto directory = option({"-I"})) {
            settings.includeDirectories.push_back(normalizePath(*directory, folder_));
        } else if (const auto output = option({"-o"})) {
            variant_.name = fileNameOf(withPortableSeparators(*output));
        } else if (const auto target = option({"--target-env", "--target-spv"})) {
            if (target->starts_with("sp"))
                set(flags().spirvMinor, parseSpirvMinor(*target), *target);
            else
                set(options().env, envNamed(*target), *target);
        } else {
            return false;
        }
        return true;
    }

    bool readGlslcOption() {
        if (const auto stage = option({"-fshader-stage"}))
            set(options().stage, parseStage(*stage), *stage);
        else if (const auto version = option({"-std"}))
            set(flags().version, parseGlslVersion(*version), *version);
        else if (const auto language = option({"-x"}))
            variant_.settings.isHlsl = *language == "hlsl";
        else if (const auto limits = option({"-flimit"}))
            append(flags().limits, "{}\n", *limits);
        else if (const auto file = option({"-flimit-file"}))
            variant_.settings.limitFiles.push_back(normalizePath(*file, folder_));
        else
            return false;
        // Unlike glslang's flag, `-std=450` makes an ES shader a desktop one.
        if (std::optional<GlslVersion>& version = flags().version)
            version->profile = profileOf(*version);
        return true;
    }

    bool readGlslangOption() {
        if (const auto name = option({"-U", "--U", "--undef-macro"})) {
            options().defines.erase(std::string(*name));
        } else if (const auto stage = option({"-S"})) {
            set(options().stage, parseStage(*stage), *stage);
        } else if (const auto preamble = option({"-P", "--P", "--preamble-text"})) {
            append(options().preamble, "{}\n", *preamble);
        } else if (const auto version = option({"--glsl-version"})) {
            set(flags().version, parseGlslVersion(*version), *version);
        } else if (const auto client = option({"--client"})) {
            impliedEnv_ = envNamed(*client).value_or(impliedEnv_);
        } else if (isListed(words_[0], "-V -V100 -H -G -G100")) {
            impliedEnv_ = take()[1] == 'G' ? TargetEnv::OpenGlSpirv : TargetEnv::Vulkan10;
        } else if (words_[0] == "-d") {
            take();
            options().defaultVersion = GlslVersion{110};
        } else if (words_[0].ends_with(".conf") && !words_[0].starts_with('-')) {
            variant_.settings.limitFiles.push_back(normalizePath(take(), folder_));
        } else {
            return false;
        }
        return true;
    }

    void readOtherWord(std::string_view word) {
        const HarmlessFlags& harmless = isGlslc_ ? glslcFlags : glslangFlags;
        const auto named = std::ranges::find_if(
            flagNames, [&](const FlagNames& names) { return isListed(word, isGlslc_ ? names.glslc : names.glslang); });
        if (named != flagNames.end()) {
            flags().set(named->flag);
        } else if (isListed(word, harmless.onlyPreprocess)) {
            compiles = false;
        } else if (isListed(word, harmless.withValue)) {
            take();
        } else if (isListed(word, harmless.withNumbers)) {
            while (!words_.empty() && (parseStage(words_[0]) || std::ranges::all_of(words_[0], isDigit)))
                take();
        } else if (word.find_first_of("-@$`") != 0) {
            inputs.push_back({normalizePath(word, folder_), options().stage, variant_.settings.isHlsl});
        } else if (word != "-" && !isListed(word, harmless.alone)) {
            variant_.settings.unknownFlags.emplace_back(word);
        }
    }

    bool isGlslc_;
    const std::string& folder_;
    std::span<const std::string> words_;
    Variant variant_;
    /// Without a flag that asks for SPIR-V, glslang checks the source as a driver would.
    TargetEnv impliedEnv_ = TargetEnv::OpenGl;
};

} // namespace

bool mayRunShaderCompiler(std::string_view text) {
    return text.find("glslc") != std::string_view::npos || text.find("glslang") != std::string_view::npos;
}

void CommandCollector::add(const Words& line, const std::string& folder, const std::string& file) {
    for (const ProgramCall& call : callsOf(line, folder)) {
        const std::optional<Compiler> compiler = parseCompiler(programOf(call.words[0]));
        if (!compiler)
            continue;
        const ArgumentReader reader(*compiler, call);
        std::vector<ArgumentReader::Input> inputs = reader.inputs;
        if (inputs.empty())
            inputs.push_back({file});
        for (const ArgumentReader::Input& input : inputs) {
            if (!reader.compiles || input.path.empty() || !seen_.emplace(call, input.path).second)
                continue;
            Variant variant = reader.variantOf(input);
            std::vector<Variant>& variants = commands[input.path];
            if (variant.name.empty() || std::ranges::count(variants, variant.name, &Variant::name) > 0)
                variant.name = format("command {}", variants.size() + 1);
            variants.push_back(std::move(variant));
        }
    }
}

} // namespace glslayout
