#include "server/project/folder_walk.hpp"

#include "analysis/support/text.hpp"
#include "server/log.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/paths.hpp"

#include <deque>
#include <set>

namespace glslayout {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entriesOf(const std::string& folder, std::error_code& error) {
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator it(nativePath(folder), error); !error && it != fs::end(it); it.increment(error))
        entries.push_back(*it);
    return entries;
}

std::string nameOf(const fs::directory_entry& entry) {
    return portablePath(entry.path().filename());
}

bool marksBuildTree(const fs::directory_entry& entry) {
    return isOneOf(nameOf(entry), {"CMakeCache.txt", "CACHEDIR.TAG", "meson-private", "conda-meta"});
}

struct Folder {
    std::string path;
    std::string real = realPath(path);
};

} // namespace

std::vector<std::string> foldersIn(const std::string& folder) {
    std::vector<std::string> folders;
    std::error_code error;
    for (const fs::directory_entry& entry : entriesOf(folder, error)) {
        if (entry.is_directory(error))
            folders.push_back(joinPath(folder, nameOf(entry)));
    }
    std::ranges::sort(folders);
    return folders;
}

std::vector<std::string> walkFolder(const std::string& root, const PathFilter& isExcluded, const std::stop_token& stop,
                                    std::vector<std::string>* unreadable) {
    const Folder top{root};
    std::vector<std::string> files;
    std::set<std::string> entered;
    // Links go last, so that a folder is known by its own name where it has one.
    std::deque<Folder> pending{top};
    std::size_t entryCount = 0;
    while (!pending.empty() && !stop.stop_requested() && entryCount < walkEntryLimit) {
        const Folder folder = std::move(pending.front());
        pending.pop_front();
        if (!entered.insert(folder.real).second)
            continue;
        std::error_code failure;
        const std::vector<fs::directory_entry> entries = entriesOf(folder.path, failure);
        if (failure && unreadable)
            unreadable->push_back(folder.path);
        entryCount += entries.size();
        if (folder.path != root && std::ranges::any_of(entries, marksBuildTree))
            continue;
        for (const fs::directory_entry& entry : entries) {
            const std::string name = nameOf(entry);
            std::string path = joinPath(folder.path, name);
            if (std::error_code error; entry.is_regular_file(error)) {
                if (!isExcluded(path))
                    files.push_back(std::move(path));
            } else if (entry.is_directory(error) && !name.starts_with('.') && !isOneOf(name, {"node_modules", "CVS"}) &&
                       !isExcluded(path)) {
                Folder inner{std::move(path)};
                if (inner.real == joinPath(folder.real, name))
                    pending.push_front(std::move(inner));
                // A link to a folder above the root would take in all its neighbours.
                else if (!isBelow(top.real, inner.real))
                    pending.push_back(std::move(inner));
            } else if (unreadable && isGlslName(name) && !name.starts_with('.') && !entry.is_directory(error) &&
                       !isExcluded(path)) {
                unreadable->push_back(std::move(path));
            }
        }
    }
    if (entryCount >= walkEntryLimit)
        log(LogLevel::Warning, "{} has more than {} files and folders; the rest are left out", root, walkEntryLimit);
    std::ranges::sort(files);
    return files;
}

} // namespace glslayout
