#include "server/project/build_files.hpp"
#include "server/project/compile_commands.hpp"
#include "server/project/paths.hpp"
#include "tests/fuzz/input_files.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

const std::string buildFolder = "/project/build";

void promiseUsable(const CompileCommands& commands) {
    for (const auto& [path, variants] : commands) {
        promise(isDiskPath(path) && !variants.empty(), "a command is for a shader with an absolute path");
        for (const Variant& variant : variants)
            promise(std::ranges::all_of(variant.settings.includeDirectories, isDiskPath), "a folder is absolute");
    }
}

void readAsCommandLine(std::string_view line) {
    const Words words = splitCommand(line);
    promise(std::ranges::none_of(words, &std::string::empty), "a word has text");
    for (const ProgramCall& call : callsOf(words, buildFolder))
        promise(!call.words.empty() && isDiskPath(call.folder), "a call has a program and a folder");
    CommandCollector collector;
    collector.add(words, buildFolder);
    promiseUsable(collector.commands);
}

} // namespace

void fuzzBuild(std::string_view input) {
    const InputFiles files(input);
    const BuildFileReader read = [&](const std::string& path) {
        const bool isFirst = path.ends_with("/build.ninja") || path.ends_with("/TargetDirectories.txt");
        return std::string(isFirst ? files.first : files.second.value_or(""));
    };
    promiseUsable(readNinjaCommands(buildFolder + "/build.ninja", read));
    promiseUsable(readMakefileCommands(buildFolder, read));
    promiseUsable(readCompileCommands(input, buildFolder));
    for (const auto& [path, flags] : readHostCommands(input, buildFolder))
        promise(isDiskPath(path) && flags, "a host file has an absolute path and flags");
    readAsCommandLine(input);
}

} // namespace glslayout::test
