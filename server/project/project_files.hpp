#pragma once

#include "server/project/compile_commands.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/file_store.hpp"

namespace glslayout {

/// A `glslayout.json` as it stands.
struct LoadedConfiguration {
    std::string path;
    /// The last version that had no mistake. It is never null.
    std::shared_ptr<const Configuration> good = std::make_shared<const Configuration>();
    std::optional<ConfigurationFault> fault;
};

/// Finds and reads the files that hold settings, each once for as long as it is unchanged. Any thread may use it.
class ProjectFiles {
public:
    explicit ProjectFiles(FileStore& files) : files_(files) {}

    LoadedConfiguration configurationAt(const std::string& path, FileStamps& stamps);
    /// The one in `folder`, or the nearest above it. Its path is empty if there is none.
    LoadedConfiguration nearestConfiguration(std::string_view folder, FileStamps& stamps);
    /// What the `compile_commands.json` at `path`, if there is one, says of a shader.
    std::vector<Variant> commandsFor(std::string_view shader, const std::string& path, FileStamps& stamps);

private:
    template <typename Value>
    using Cache = std::map<std::string, std::pair<FileStamp, Value>>;

    FileStore& files_;
    std::mutex mutex_;
    Cache<LoadedConfiguration> configurations_;
    /// By path, the settings that hold while the file has a mistake.
    std::map<std::string, std::shared_ptr<const Configuration>> fallbacks_;
    Cache<CompileCommands> commands_;
};

} // namespace glslayout
