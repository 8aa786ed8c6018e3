#include "server/cli/command_line.hpp"

#include "analysis/host/host_language.hpp"
#include "analysis/queries/byte_at.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "server/children/compiler_process.hpp"
#include "server/cli/check.hpp"
#include "server/cli/decode.hpp"
#include "server/cli/diff.hpp"
#include "server/cli/explain.hpp"
#include "server/cli/export.hpp"
#include "server/cli/show.hpp"
#include "server/features/features.hpp"
#include "server/log.hpp"
#include "server/platform/heap.hpp"
#include "server/platform/standard_streams.hpp"
#include "server/serve.hpp"
#include "server/version.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace glslayout {
namespace {

/// CLI11 would read `0132` as octal, and debuggers pad their offsets with zeros.
std::uint64_t parseCount(std::string_view option, std::string_view given) {
    const bool isHex = given.starts_with("0x") || given.starts_with("0X");
    const char* end = given.data() + given.size();
    std::uint64_t count = 0;
    const auto [stop, error] = std::from_chars(given.data() + (isHex ? 2 : 0), end, count, isHex ? 16 : 10);
    if (error != std::errc() || stop != end || count > largestByteOffset)
        throw CommandError(format("`{}` takes a number such as 132 or 0x84, below 2^63, not `{}`", option, given));
    return count;
}

/// Each command's options, and what runs it once they are read.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag(
            "--version", [] { return format("glslayout {}\n{}", version(), CompilerProcess().describe()); },
            "Print this release and glslang's");
        // On Windows it would take a path such as //host/share for an option.
        app_.allow_windows_style_options(false);
        app_.require_subcommand(0, 1);
        addServerOptions();
        addShow();
        addCheck();
        addDecode();
        addDiff();
        addExport();
        addExplain();
    }

    int run(int argumentCount, const char* const* arguments) {
        try {
            app_.parse(takePathsOfDiff({arguments, arguments + argumentCount}), arguments);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        }
        configureLog(logLevel_, logFile_);
        if (command_)
            return static_cast<int>(command_());
        tuneHeapForEditing();
        if (!address_.empty())
            return serveListening(address_, makeLanguageServer);
        if (servesStdio_ || !isTerminal(StandardStream::Input))
            return serveStdio(makeLanguageServer);
        printOutput(app_.help());
        return static_cast<int>(ExitStatus::Failure);
    }

private:
    /// Gives the number of words left. CLI11 would end a command at `--` if it requires no more.
    int takePathsOfDiff(std::span<const char* const> words) {
        const auto find = [&](std::initializer_list<std::string_view> wanted) {
            return std::ranges::find_if(words, [&](std::string_view word) { return isOneOf(word, wanted); });
        };
        const auto mark = find({"--"});
        if (mark == words.end() || find({"diff"}) > mark ||
            find({"show", "check", "decode", "export"}) < find({"diff"}))
            return static_cast<int>(words.size());
        diff_.certainPaths.assign(mark + 1, words.end());
        return static_cast<int>(mark - words.begin());
    }

    void addServerOptions() {
        static const std::map<std::string, LogLevel> levels{{"debug", LogLevel::Debug},
                                                            {"info", LogLevel::Info},
                                                            {"warning", LogLevel::Warning},
                                                            {"error", LogLevel::Error},
                                                            {"off", LogLevel::Off}};
        CLI::Option* stdio = app_.add_flag("--stdio", servesStdio_, "Serve one editor on standard input and output");
        app_.add_option("--listen", address_,
                        "Serve your editors on a Unix socket, a loopback port (Linux) or a pipe (Windows)")
            ->type_name("ADDRESS")
            ->excludes(stdio);
        app_.add_option_function<std::string>(
                "--log-level", [this](const std::string& name) { logLevel_ = levels.at(name); },
                "The least that is logged (warning)")
            ->check(CLI::IsMember(levels));
        app_.add_option("--log-file", logFile_, "Log here instead of to standard error")->type_name("FILE");
        // VS Code's client may add it. The same number comes again in `initialize`.
        app_.add_option("--clientProcessId")->group("");
    }

    CLI::App& addCommand(const std::string& name, const std::string& description, std::function<ExitStatus()> run) {
        return *app_.add_subcommand(name, description)->callback([this, run = std::move(run)] { command_ = run; });
    }

    static void addShaderOptions(CLI::App& command, ShaderArguments& arguments) {
        const auto addRepeatable = [&](const std::string& name, std::vector<std::string>& values,
                                       const std::string& type, const std::string& help) {
            command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
        };
        addRepeatable("-I", arguments.includeDirectories, "FOLDER", "Look for includes here");
        addRepeatable("-D", arguments.defines, "NAME[=VALUE]", "Define a macro");
        addRepeatable("--preamble", arguments.preambles, "TEXT", "Read this ahead of the shader");
        command.add_option("-S", arguments.stage, format("The stage: {}", stageChoices))->type_name("STAGE");
        command.add_option("--target-env", arguments.targetEnv, format("The target: {}", targetEnvChoices))
            ->type_name("TARGET");
        command.add_option("--config", arguments.configuration, "Use this instead of the nearest glslayout.json")
            ->type_name("FILE");
        command.add_option("--variant", arguments.variant, "Use this variant of the settings")->type_name("NAME");
        command.add_option("--includer", arguments.includer, "Read a header through this shader")->type_name("FILE");
    }

    static void addPaths(CLI::App& command, ShaderArguments& arguments) {
        command.add_option("PATH", arguments.paths, "Files, folders, or - for standard input")
            ->required()
            ->type_name("");
        addShaderOptions(command, arguments);
    }

    static void addOneFile(CLI::App& command, ShaderArguments& arguments) {
        command
            .add_option_function<std::string>(
                "FILE", [&arguments](const std::string& path) { arguments.paths = {path}; },
                "A shader, or - for standard input")
            ->required()
            ->type_name("");
    }

    void addShow() {
        CLI::App& command = addCommand("show", "Print layouts", [this] { return runShow(show_); });
        addPaths(command, show_);
        command.add_option("--format", show_.format, "The output's form (text)")
            ->check(CLI::IsMember({"text", "json", "html", "spirv"}));
        CLI::Option* type = command.add_option("--type", show_.type, "Only this struct or block")->type_name("NAME");
        const auto setBytes = [this](const std::vector<std::string>& given) {
            for (const std::string& text : given)
                show_.bytes.push_back(parseCount("--at", text));
        };
        command.add_option_function<std::vector<std::string>>("--at", setBytes, "Say what lies at this byte of it")
            ->allow_extra_args(false)
            ->type_name("OFFSET")
            ->needs(type);
        command.add_flag("--verify", show_.verifies, "Also hold each number against glslang's SPIR-V");
    }

    void addCheck() {
        CLI::App& command =
            addCommand("check", "Print diagnostics, glslang's included", [this] { return runCheck(check_); });
        addPaths(command, check_);
        command.add_option("--format", check_.format, "The output's form (text)")
            ->check(CLI::IsMember({"text", "json", "sarif"}));
        command.add_flag("--all", check_.showsAll, "Add hints to the text");
        command.add_flag("--fix", check_.fixes, "First apply the fixes that keep every layout");
    }

    void addDecode() {
        CLI::App& command =
            addCommand("decode", "Print the values in a raw buffer dump", [this] { return runDecode(decode_); });
        const auto addCount = [&](const std::string& name, std::optional<std::uint64_t>& value,
                                  const std::string& help) {
            const auto set = [name, &value](const std::string& given) { value = parseCount(name, given); };
            command.add_option_function<std::string>(name, set, help)->type_name("NUMBER");
        };
        addOneFile(command, decode_);
        command.add_option("DUMP", decode_.dump, "Little-endian bytes, or - for standard input")
            ->required()
            ->type_name("");
        command.add_option("--type", decode_.type, "The block or struct to read them as")
            ->required()
            ->type_name("NAME");
        command.add_option("--format", decode_.format, "The output's form (text)")
            ->check(CLI::IsMember({"text", "json", "csv"}));
        addCount("--offset", decode_.offset, "The byte of the dump at which the block starts (0)");
        addCount("--first", decode_.first, "The first element to print (0)");
        addCount("--count", decode_.count, "How many elements to print (all)");
        addCount("--stride", decode_.stride, "Read the whole type again every so many bytes");
        command.add_option("--packing", decode_.packing, "For a struct: std140, std430 or scalar")->type_name("NAME");
        addShaderOptions(command, decode_);
    }

    void addDiff() {
        CLI::App& command =
            addCommand("diff", "List the changes in layouts since a git revision", [this] { return runDiff(diff_); });
        command.add_option("REV_AND_PATHS", diff_.paths, "A revision (HEAD), then files and folders (the repository)")
            ->type_name("");
        command.add_option("--format", diff_.format, "The output's form (text)")
            ->check(CLI::IsMember({"text", "json", "markdown"}));
        command.add_flag("--exit-code", diff_.setsExitCode, "Exit with 1 if a layout has changed, or may have");
        command.add_flag("--merge-base", diff_.usesMergeBase, "Start from where HEAD branched off the revision");
        addShaderOptions(command, diff_);
    }

    void addExport() {
        CLI::App& command = addCommand("export", "Write host structs with the same bytes, or assertions on your own",
                                       [this] { return runExport(export_); });
        ExportOptions& options = export_.options;
        std::vector<std::string> languages;
        languages.reserve(std::size(hostLanguages));
        for (const HostLanguage* language : hostLanguages)
            languages.emplace_back(language->name);
        addOneFile(command, export_);
        command
            .add_option("NAME", export_.names, "Blocks and structs (every block); with --assert, also NAME=HostName")
            ->type_name("");
        command.add_option("--lang", export_.language, "The host's language")
            ->required()
            ->check(CLI::IsMember(languages));
        CLI::Option* asserts = command.add_flag("--assert", options.assertsOnly, "Only check structs that you have");
        command.add_flag("--keep-case", options.keepsCase, "Look for Rust members under the shader's names")
            ->needs(asserts);
        command.add_flag("--library", options.usesLibrary, "Use GLM or glam types where their bytes match")
            ->excludes(asserts);
        command.add_flag("--bytemuck", options.derivesBytemuck, "Derive bytemuck's Pod and Zeroable in Rust")
            ->excludes(asserts);
        command.add_option("--namespace", options.cppNamespace, "Put C++ in this namespace")->type_name("NAME");
        CLI::Option* output =
            command.add_option("-o", export_.output, "Write here, unless nothing changes")->type_name("FILE");
        command.add_option("--depfile", export_.depfile, "Write a Make rule that lists the files read")
            ->type_name("FILE")
            ->needs(output);
        addShaderOptions(command, export_);
    }

    void addExplain() {
        CLI::App& command = addCommand("explain", "Print a rule's manual page, or list the rules",
                                       [this] { return runExplain(rule_); });
        command.add_option("RULE", rule_, "The rule's name")->type_name("");
    }

    CLI::App app_{"Shows GLSL programmers where their bytes are.", "glslayout"};
    std::function<ExitStatus()> command_;
    bool servesStdio_ = false;
    std::string address_;
    LogLevel logLevel_ = LogLevel::Warning;
    std::string logFile_;
    ShowArguments show_;
    CheckArguments check_;
    DecodeArguments decode_;
    DiffArguments diff_;
    ExportArguments export_;
    std::string rule_;
};

} // namespace

int runCommandLine(int argumentCount, const char* const* arguments) {
    try {
        return CommandLine().run(argumentCount, arguments);
    } catch (const CLI::ParseError& error) {
        printProblem(format("{} (see glslayout --help)", error.what()));
    } catch (const std::exception& error) {
        printProblem(error.what());
    }
    return static_cast<int>(ExitStatus::Failure);
}

} // namespace glslayout
