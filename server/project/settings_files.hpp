#pragma once

// Finds and reads `glslayout.json` and the build's commands, each once for as long as it is unchanged.

#include "server/project/configuration_reader.hpp"
#include "server/project/snapshot.hpp"

namespace glslayout {

/// A `glslayout.json` as it stands.
struct LoadedConfiguration {
    /// Empty if there is none.
    std::string path;
    /// Its settings or, while it has a mistake, the last that had none. It is never null.
    std::shared_ptr<const Configuration> good = std::make_shared<const Configuration>();
    std::optional<ConfigurationFault> fault;
    /// What `good` will be if the next version has a mistake. It differs for a file that is empty, as each is for a
    /// moment while it is being saved.
    std::shared_ptr<const Configuration> fallback = good;
};

LoadedConfiguration configurationAt(Snapshot& snapshot, const std::string& path);

/// The one that governs a folder: the one that the user named, or else the nearest in or above it.
LoadedConfiguration configurationOf(Snapshot& snapshot, std::string_view folder);

/// What the build's commands say of a shader. `named` is the path of a `compile_commands.json`, a Ninja file or a
/// build folder, or empty for those in the usual places.
std::vector<Variant> commandsFor(Snapshot& snapshot, const std::string& shader, const std::string& named);

/// The flags that the build gives a C or C++ source file, as far as they bear on layouts. Null if it has no command.
std::shared_ptr<const std::vector<std::string>> hostFlagsFor(Snapshot& snapshot, const std::string& source);

/// Tells the paths below a folder that `exclude` settings leave out.
PathFilter exclusionsBelow(const Snapshot& snapshot, const std::string& folder);
/// Whether they leave out a file, or a folder of its workspace that it lies in.
bool isExcluded(Snapshot& snapshot, const std::string& path);

} // namespace glslayout
