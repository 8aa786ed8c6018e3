#include "server/project/project_files.hpp"

#include "server/project/paths.hpp"

namespace glslayout {

LoadedConfiguration ProjectFiles::configurationAt(const std::string& path, FileStamps& stamps) {
    const std::scoped_lock lock(mutex_);
    auto& [stamp, loaded] = configurations_[path];
    const FileStamp current = files_.probe(path, stamps);
    if (std::exchange(stamp, current) == current && !loaded.path.empty())
        return loaded;
    loaded.path = path;
    FileLookup lookup = files_.read(path, stamps);
    // Its paths are relative to this folder, even if it is a link to a file that is open.
    if (lookup.file && lookup.file->path() != path)
        lookup.file = std::make_shared<const SourceFile>(path, lookup.file->text());
    ConfigurationResult result =
        lookup.file ? readConfiguration(lookup.file)
                    : ConfigurationFault{std::make_shared<const SourceFile>(path, ""), {}, lookup.failure};
    loaded.fault.reset();
    auto* configuration = std::get_if<Configuration>(&result);
    if (!configuration) {
        loaded.fault = std::get<ConfigurationFault>(std::move(result));
        loaded.good = fallbacks_.try_emplace(path, loaded.good).first->second;
        return loaded;
    }
    loaded.good = std::make_shared<const Configuration>(std::move(*configuration));
    // A file is empty for a moment while it is being saved.
    if (!lookup.file->text().empty())
        fallbacks_[path] = loaded.good;
    return loaded;
}

LoadedConfiguration ProjectFiles::nearestConfiguration(std::string_view folder, FileStamps& stamps) {
    for (; isDiskPath(folder); folder = parentOf(folder)) {
        if (const std::string path = joinPath(folder, configurationName); files_.probe(path, stamps).isFile())
            return configurationAt(path, stamps);
    }
    return {};
}

std::vector<Variant> ProjectFiles::commandsFor(std::string_view shader, const std::string& path, FileStamps& stamps) {
    const FileStamp current = files_.probe(path, stamps);
    if (!current.isFile())
        return {};
    const std::scoped_lock lock(mutex_);
    auto& [stamp, commands] = commands_[path];
    if (std::exchange(stamp, current) != current)
        commands = readCompileCommands(readBytes(path).value_or(""), std::string(parentOf(path)));
    const auto found = commands.find(shader);
    return found == commands.end() ? std::vector<Variant>() : found->second;
}

} // namespace glslayout
