#include "server/project/compile_commands.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/twins/clang_job.hpp"
#include "protocol/json/json.hpp"
#include "server/log.hpp"
#include "server/platform/system.hpp"
#include "server/project/paths.hpp"

#include <span>
#include <utility>

namespace glslayout {
namespace {

using Words = std::vector<std::string>;

/// Whether a backslash ahead of `rest` is an escape. One in a Windows path is none, wherever the file is read.
bool escapes(std::string_view rest) {
    if (isWindows)
        return rest.substr(std::min(rest.find_first_not_of('\\'), rest.size())).starts_with('"');
    return isOneOf(rest.substr(0, 1), {"\"", "'", " ", "\\"});
}

/// Splits at spaces outside quotes.
Words splitCommand(std::string_view command) {
    Words words(1);
    char quote = '\0';
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char character = command[i];
        if (character == '\\' && quote != '\'' && escapes(command.substr(i + 1)))
            words.back() += command[++i];
        else if (character == quote || (!quote && (character == '"' || (character == '\'' && !isWindows))))
            quote = quote ? '\0' : character;
        else if (character != ' ' || quote)
            words.back() += character;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

/// Without its folder and extension.
std::string_view programOf(std::string_view word) {
    word = word.substr(word.find_last_of("/\\") + 1);
    return word.substr(0, word.find('.'));
}

bool isShaderCompiler(std::string_view word) {
    return isOneOf(programOf(word), {"glslc", "glslang", "glslangValidator"});
}

/// Walks options that may be written `-Dx`, `-D x` or `--name=x`.
class Arguments {
public:
    explicit Arguments(std::span<const std::string> words) : words_(words) {}

    bool empty() const { return words_.empty() || isOneOf(words_[0], {"&&", ";", "|"}); }
    std::string_view take() { return std::exchange(words_, words_.subspan(1)).front(); }

    /// Takes the next option and its value, if it has one of these names.
    std::optional<std::string_view> option(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (!words_[0].starts_with(name))
                continue;
            const std::string_view rest = std::string_view(words_[0]).substr(name.size());
            if (name.size() > 2 && !rest.empty() && rest[0] != '=')
                continue;
            take();
            if (rest.empty())
                return words_.empty() ? "" : take();
            return name.size() > 2 ? rest.substr(1) : rest;
        }
        return std::nullopt;
    }

private:
    std::span<const std::string> words_;
};

std::optional<TargetEnv> envNamed(std::string_view name) {
    // To both compilers, OpenGL is a kind of SPIR-V.
    if (name.starts_with("opengl"))
        return TargetEnv::OpenGlSpirv;
    return name == "vulkan" ? TargetEnv::Vulkan10 : parseTargetEnv(name);
}

Variant readArguments(std::span<const std::string> words, const std::string& folder) {
    Variant variant;
    OptionLayer& settings = variant.settings;
    UnitOptions& options = settings.options;
    const bool isGlslc = programOf(words[0]) == "glslc";
    std::optional<TargetEnv> implied = isGlslc ? std::optional(TargetEnv::Vulkan10) : std::nullopt;
    for (Arguments arguments(words.subspan(1)); !arguments.empty();) {
        if (const auto definition = arguments.option({"-D", "--D", "--define-macro"})) {
            settings.define(*definition);
        } else if (const auto name = arguments.option({"-U", "--U", "--undef-macro"})) {
            options.defines.erase(std::string(*name));
        } else if (const auto directory = arguments.option({"-I"})) {
            settings.includeDirectories.push_back(normalizePath(*directory, folder));
        } else if (const auto stage = arguments.option({isGlslc ? "-fshader-stage" : "-S"})) {
            options.stage = parseStage(*stage);
        } else if (const auto env = arguments.option({"--target-env"})) {
            options.env = envNamed(*env) ? envNamed(*env) : options.env;
        } else if (const auto preamble = arguments.option({"-P", "--P", "--preamble-text"})) {
            append(options.preamble, "{}\n", *preamble);
        } else if (const auto output = arguments.option({"-o"})) {
            variant.name = fileNameOf(withPortableSeparators(*output));
        } else if (const std::string_view flag = arguments.take(); flag.starts_with("-V") || flag.starts_with("-G")) {
            implied = flag[1] == 'V' ? TargetEnv::Vulkan10 : TargetEnv::OpenGlSpirv;
        }
    }
    options.env = options.env ? options.env : implied;
    return variant;
}

/// Calls `read(words, file, directory)` for each entry that is well formed.
void forEachCommand(std::string_view json, const std::string& folder, const auto& read) {
    const auto passingOver = [&](const auto& step) {
        try {
            step();
        } catch (const JsonError& error) {
            log(LogLevel::Warning, "{}/compile_commands.json: {}", folder, error.what());
        }
    };
    const auto readEntry = [&](const Json& entry) {
        const std::string directory =
            normalizePath(entry["directory"].as<std::optional<std::string>>().value_or("."), folder);
        read(entry["arguments"].hasValue() ? entry["arguments"].as<Words>() : splitCommand(entry["command"].string()),
             normalizePath(entry["file"].string(), directory), directory);
    };
    passingOver([&] {
        for (const Json& entry : Json::parse(json).elements())
            passingOver([&] { readEntry(entry); });
    });
}

} // namespace

CompileCommands readCompileCommands(std::string_view json, const std::string& folder) {
    CompileCommands commands;
    // Most such files are large, and hold only C++ commands.
    if (json.find("glslc") == std::string_view::npos && json.find("glslang") == std::string_view::npos)
        return commands;
    forEachCommand(json, folder, [&](const Words& words, const std::string& file, const std::string& directory) {
        const auto compiler = std::ranges::find_if(words, isShaderCompiler);
        if (compiler == words.end())
            return;
        Variant variant = readArguments({compiler, words.end()}, directory);
        std::vector<Variant>& variants = commands[file];
        if (variant.name.empty() || std::ranges::count(variants, variant.name, &Variant::name) > 0)
            variant.name = format("command {}", variants.size() + 1);
        variants.push_back(std::move(variant));
    });
    return commands;
}

HostCommands readHostCommands(std::string_view json, const std::string& folder) {
    HostCommands commands;
    std::map<Words, std::shared_ptr<const Words>> shared;
    forEachCommand(json, folder, [&](const Words& words, const std::string& file, const std::string& directory) {
        if (!isHostSourceName(file))
            return;
        const auto [flags, isNew] = shared.try_emplace(parsingFlags(words, directory));
        if (isNew)
            flags->second = std::make_shared<const Words>(flags->first);
        commands.try_emplace(file, flags->second);
    });
    return commands;
}

} // namespace glslayout
