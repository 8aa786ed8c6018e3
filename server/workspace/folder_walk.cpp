#include "server/workspace/folder_walk.hpp"

#include "analysis/support/text.hpp"
#include "server/log.hpp"
#include "server/workspace/native_path.hpp"
#include "server/workspace/paths.hpp"

#include <deque>
#include <set>

namespace glslayout {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entriesOf(const std::string& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator it(nativePath(folder), error); !error && it != fs::end(it); it.increment(error))
        entries.push_back(*it);
    return entries;
}

bool marksBuildTree(const fs::directory_entry& entry) {
    return isOneOf(fileNameOf(portablePath(entry.path())),
                   {"CMakeCache.txt", "CACHEDIR.TAG", "meson-private", "conda-meta"});
}

} // namespace

std::vector<std::string> walkFolder(const std::string& root, const PathFilter& isExcluded,
                                    const std::stop_token& stop) {
    std::vector<std::string> files;
    std::set<fs::path> entered;
    // Links go last, so that a folder is known by its own name where it has one.
    std::deque<std::string> pending{root};
    std::size_t entryCount = 0;
    while (!pending.empty() && !stop.stop_requested() && entryCount < walkEntryLimit) {
        const std::string folder = std::move(pending.front());
        pending.pop_front();
        std::error_code error;
        if (!entered.insert(fs::canonical(nativePath(folder), error)).second)
            continue;
        const std::vector<fs::directory_entry> entries = entriesOf(folder);
        entryCount += entries.size();
        if (folder != root && std::ranges::any_of(entries, marksBuildTree))
            continue;
        for (const fs::directory_entry& entry : entries) {
            std::string path = portablePath(entry.path());
            const std::string_view name = fileNameOf(path);
            if (!entry.is_directory(error)) {
                if (entry.is_regular_file(error) && !isExcluded(path))
                    files.push_back(std::move(path));
            } else if (!name.starts_with('.') && !isOneOf(name, {"node_modules", "CVS"}) && !isExcluded(path)) {
                if (!entry.is_symlink(error))
                    pending.push_front(std::move(path));
                // A link to a folder above the root would take in all its neighbours.
                else if (!isBelow(portablePath(fs::canonical(nativePath(root), error)),
                                  portablePath(fs::canonical(entry.path(), error))))
                    pending.push_back(std::move(path));
            }
        }
    }
    if (entryCount >= walkEntryLimit)
        log(LogLevel::Warning, "{} has more than {} files and folders; the rest are left out", root, walkEntryLimit);
    std::ranges::sort(files);
    return files;
}

} // namespace glslayout
