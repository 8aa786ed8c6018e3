#include "server/project/build_folders.hpp"

#include "server/project/paths.hpp"

namespace glslayout {
namespace {

struct BuildFolders {
    std::vector<std::string> paths;
};

bool hasEither(const std::string& folder, std::string_view first, std::string_view second) {
    return stampOnDisk(joinPath(folder, first)).isFile() || stampOnDisk(joinPath(folder, second)).isFile();
}

/// Presets and IDEs put theirs a level or two further down, as in `out/build/x64-Release`.
void addBuildTreesIn(const std::string& folder, int levels, std::vector<std::string>& found) {
    for (const std::string& inner : foldersIn(folder)) {
        const std::string_view name = fileNameOf(inner);
        if (hasEither(inner, "CMakeCache.txt", "build.ninja"))
            found.push_back(inner);
        else if (levels > 1 && (name == "out" || name.find("build") != std::string_view::npos || name == "Build"))
            addBuildTreesIn(inner, levels - 1, found);
    }
}

} // namespace

std::vector<std::string> buildFoldersAround(Snapshot& snapshot, const std::string& path) {
    constexpr int levels = 3;
    const std::string root = snapshot.rootOf(path);
    std::vector<std::string> paths;
    for (std::string folder(parentOf(path)); !root.empty() && folder.size() >= root.size();
         folder = std::string(parentOf(folder))) {
        const auto listed = snapshot.remember<BuildFolders>(folder, [&](Snapshot&) {
            BuildFolders found;
            if (hasEither(folder, "CMakeLists.txt", "meson.build"))
                addBuildTreesIn(folder, levels, found.paths);
            return found;
        });
        paths.insert(paths.end(), listed->paths.begin(), listed->paths.end());
    }
    return paths;
}

} // namespace glslayout
