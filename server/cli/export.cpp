#include "server/cli/export.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/support/format.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <fstream>

namespace glslayout {
namespace {

ExportOptions optionsOf(const ExportArguments& arguments, const Analysis& analysis) {
    ExportOptions options = arguments.options;
    options.language = findHostLanguage(arguments.language);
    if (analysis.isThroughIncluder())
        options.covers = [&analysis](const SourceFile& file) { return analysis.covers(file); };
    for (const std::string& argument : arguments.names) {
        const std::size_t equals = argument.find('=');
        const std::string name = argument.substr(0, equals);
        if (equals != std::string::npos)
            options.hostNames[name] = argument.substr(equals + 1);
        // A pair may also be for a member, or leave something out.
        if (equals == std::string::npos || (findRecord(*analysis.unit, name) && !argument.ends_with('=')))
            options.names.push_back(name);
    }
    return options;
}

/// The files on disk that the export was made from.
std::vector<std::string> sourcesOf(const Analysis& analysis) {
    std::vector<std::string> paths{analysis.configuration.path};
    std::ranges::transform(analysis.unit->stream.files, std::back_inserter(paths), &SourceFile::path);
    std::erase_if(paths, [](const std::string& path) { return path.empty() || !stampOnDisk(path).isFile(); });
    return paths;
}

std::string escapeForMake(std::string_view path) {
    std::string text;
    for (const char character : path) {
        if (character == '\n' || character == '\r')
            throw CommandError(format("a depfile cannot name {}", path));
        if (character == ' ' || character == '\t' || character == '#' || character == '$')
            text += character == '$' ? '$' : '\\';
        text += character;
    }
    return text;
}

std::string makeRule(std::string_view target, std::span<const std::string> sources) {
    std::string rule = escapeForMake(target) + ':';
    for (const std::string& source : sources)
        append(rule, " \\\n  {}", escapeForMake(source));
    return rule + '\n';
}

void requireNoSource(const std::string& path, std::span<const std::string> sources) {
    for (const std::string& source : sources) {
        if (std::error_code missing; std::filesystem::equivalent(nativePath(path), nativePath(source), missing))
            throw CommandError(format("{} is read by the export, and will not be overwritten", path));
    }
}

/// An untouched file keeps its time, so nothing that includes it is compiled again.
void writeIfChanged(const std::string& given, std::string_view text) {
    const std::string name = normalizePath(given, workingDirectory());
    if (stampOnDisk(name).size == text.size() && readBytes(name) == text)
        return;
    const std::filesystem::path path = nativePath(name);
    std::error_code unchecked;
    std::filesystem::create_directories(path.parent_path(), unchecked);
    std::ofstream file(path, std::ios::binary);
    if (!(file << text).flush())
        throw CommandError(format("cannot write {}: {}", given, std::generic_category().message(errno)));
}

} // namespace

ExitStatus runExport(const ExportArguments& arguments) {
    Inputs inputs(arguments);
    if (inputs.files.size() != 1 || inputs.files.front().isFromFolder)
        throw CommandError(format("{} is a folder, and `export` takes one file", arguments.paths.front()));
    const Analysis analysis = inputs.require(inputs.files.front());
    std::string text;
    try {
        text = exportHostCode(*analysis.unit, optionsOf(arguments, analysis));
    } catch (const ExportRefusal& refusal) {
        throw CommandError(format("{}: {}", inputs.nameOf(inputs.files.front().path), refusal.what()));
    }
    if (arguments.output.empty()) {
        printOutput(text);
        return ExitStatus::Fine;
    }
    const std::vector<std::string> sources = sourcesOf(analysis);
    requireNoSource(arguments.output, sources);
    if (!arguments.depfile.empty()) {
        requireNoSource(arguments.depfile, sources);
        writeIfChanged(arguments.depfile, makeRule(arguments.output, sources));
    }
    writeIfChanged(arguments.output, text);
    return ExitStatus::Fine;
}

} // namespace glslayout
