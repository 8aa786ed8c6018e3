#include "server/cli/command.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/unit/inference.hpp"
#include "server/escape_controls.hpp"
#include "server/platform/standard_streams.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <cstdio>

namespace glslayout {
namespace {

constexpr std::string_view standardInputName = "<stdin>";

/// Stops just past the limit on a file's size.
std::string readStandardInput() {
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (text.size() <= limits::fileBytes && !std::feof(stdin) && !std::ferror(stdin))
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

template <typename T>
std::optional<T> parseChoice(const std::string& given, std::optional<T> (*parse)(std::string_view),
                             std::string_view what, std::string_view choices) {
    if (!given.empty() && !parse(given))
        throw CommandError(format("there is no {} `{}`; choose {}", what, given, choices));
    return parse(given);
}

Configuration configurationOf(const ShaderArguments& arguments, const std::string& folder) {
    Configuration configuration{.folder = folder};
    OptionLayer& settings = configuration.settings;
    settings.options.stage = parseChoice(arguments.stage, parseStage, "stage", stageChoices);
    settings.options.env = parseChoice(arguments.targetEnv, parseTargetEnv, "target", targetEnvChoices);
    for (const std::string& text : arguments.preambles)
        append(settings.options.preamble, "{}\n", text);
    for (const std::string& definition : arguments.defines)
        settings.define(definition);
    for (const std::string& directory : arguments.includeDirectories)
        settings.includeDirectories.push_back(normalizePath(directory, folder));
    return configuration;
}

std::string existingFile(const std::string& given) {
    std::string path = given.empty() ? "" : normalizePath(given, workingDirectory());
    if (!given.empty() && !stampOnDisk(path).isFile())
        throw CommandError(format("{}: no such file", given));
    return path;
}

} // namespace

void printOutput(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw CommandError("cannot write to standard output");
}

void printProblem(std::string_view text) {
    std::fputs(format("glslayout: {}\n", escapeControls(text)).c_str(), stderr);
}

bool isOutputColoured() {
    const char* refusal = std::getenv("NO_COLOR"); // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    return isTerminal(StandardStream::Output) && (!refusal || !*refusal);
}

Inputs::Inputs(const ShaderArguments& arguments, Need need, const FileSource& source)
    : project({.configurationPath = existingFile(arguments.configuration),
               .defaultRoot = workingDirectory(),
               .files = &source}),
      choice{.includer = existingFile(arguments.includer), .variant = arguments.variant},
      workingDirectory_(workingDirectory()) {
    project.setConfigurations({configurationOf(arguments, workingDirectory_)});
    for (const std::string& given : arguments.paths)
        add(withPortableSeparators(given));
    // Shaders know a header by the path that its links lead to.
    Snapshot snapshot(project);
    for (File& file : files) {
        if (const std::string target =
                stageOfFileName(fileNameOf(file.path)) ? file.path : snapshot.withoutLinks(file.path);
            target != file.path && !shaderFileAt(snapshot, file.path)->isShader)
            file.path = target;
    }
    if (files.empty() && need == Need::Shaders)
        refuseEmpty(arguments);
}

void Inputs::refuseEmpty(const ShaderArguments& arguments) {
    throw CommandError(
        format("there is no shader in {}", arguments.paths.size() == 1 ? arguments.paths.front() : "those folders"));
}

void Inputs::add(const std::string& given) {
    const std::string path = normalizePath(given == "-" ? standardInputName : given, workingDirectory_);
    const FileStamp::Kind kind = given == "-" ? FileStamp::Kind::Buffer : project.options.files->stampOf(path).kind;
    if (kind == FileStamp::Kind::Missing)
        throw CommandError(format("{}: no such file or folder", given));
    if (kind != FileStamp::Kind::Folder) {
        if (!givenNames_.emplace(path, given).second)
            return;
        if (given == "-")
            project.setBuffer(path, readStandardInput());
        files.push_back({path});
        return;
    }
    folders.push_back(path);
    Snapshot snapshot(project);
    std::vector<std::string> unreadable;
    std::vector<std::string> walked =
        walkFolder(snapshot.files(), path, exclusionsBelow(snapshot, path), {}, &unreadable);
    if (!unreadable.empty())
        throw CommandError(format("{} cannot be read; mend it, or add it to `exclude`", nameOf(unreadable.front())));
    for (std::string& found : walked) {
        if (!holdsGlsl(snapshot, found))
            continue;
        const std::string_view below = relativePath(found, path);
        if (givenNames_.emplace(found, given == "." ? std::string(below) : joinPath(given, below)).second)
            files.push_back({std::move(found), true});
    }
}

Analysis Inputs::require(Snapshot& snapshot, const File& file, bool seeksOtherReaders) const {
    Analysis analysis = analyseFile(snapshot, file.path, choice);
    if (!analysis.unit)
        analysis = analyseAlone(snapshot, file.path, choice);
    else if (choice.includer.empty() && (seeksOtherReaders || analysis.isThroughIncluder()))
        analysis = analyseFile(snapshot, file.path, choice, otherReadersOf(snapshot, analysis));
    if (const std::string failure = whyUnusable(file, *analysis.shader); !failure.empty())
        throw CommandError(failure);
    if (const std::optional<ConfigurationFault>& fault = analysis.shader->configuration.fault) {
        throw CommandError(format("{}:{}: {}", nameOf(fault->file->path()),
                                  fault->file->lines().lineOf(fault->span.begin) + 1, fault->message));
    }
    return analysis;
}

std::string Inputs::whyUnusable(const File& file, const Shader& shader) const {
    if (!shader.unit)
        return format("{}: {}", nameOf(file.path), shader.failure);
    const bool mustHaveVariant = !choice.variant.empty() && !file.isFromFolder && !shader.configuration.fault;
    if (mustHaveVariant && shader.id.variant != choice.variant)
        return format("{}: it has no variant `{}`", nameOf(file.path), choice.variant);
    return {};
}

std::string Inputs::nameOf(const std::string& path) const {
    const auto given = givenNames_.find(path);
    return given != givenNames_.end() ? given->second : std::string(relativePath(path, workingDirectory_));
}

} // namespace glslayout
