#pragma once

#include "server/platform/file_system.hpp"

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

namespace glslayout {

struct Dependencies;
using DependenciesPtr = std::shared_ptr<const Dependencies>;

/// All that a result was made from, as a `Snapshot` recorded it. The result is out of date exactly when one of these
/// has changed.
struct Dependencies {
    using Serials = std::vector<std::pair<std::string, std::uint64_t>>;

    /// Every path that was looked at, found or not.
    std::vector<std::pair<std::string, FileStamp>> files;
    /// The root and the serial number of each index that was asked; 0 for one that was not built yet.
    Serials indexes;
    /// The same for scans of host code.
    Serials hostScans;
    std::optional<std::uint64_t> settingsVersion;
    std::optional<std::uint64_t> unsavedIncludesVersion;
    /// Those of the other results that this one used.
    std::vector<DependenciesPtr> parts;
    /// The result may be wrong for want of an index, and will soon be made again.
    bool awaitsIndex = false;

    /// The last snapshot in which all this was found to hold, so that a part that many results share is checked once.
    mutable std::atomic<std::uint64_t> confirmedIn = 0;
};

} // namespace glslayout
