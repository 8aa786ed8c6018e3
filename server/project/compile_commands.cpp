#include "server/project/compile_commands.hpp"

#include "analysis/twins/clang_job.hpp"
#include "protocol/json/json.hpp"
#include "server/log.hpp"
#include "server/project/paths.hpp"

namespace glslayout {
namespace {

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
    CommandCollector collector;
    if (mayRunShaderCompiler(json)) {
        forEachCommand(json, folder, [&](const Words& words, const std::string& file, const std::string& directory) {
            collector.add(words, directory, file);
        });
    }
    return std::move(collector.commands);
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
