#include "server/project/folder_walk.hpp"

#include "analysis/support/text.hpp"
#include "server/log.hpp"
#include "server/project/paths.hpp"

#include <deque>
#include <set>

namespace glslayout {
namespace {

bool marksBuildTree(const FolderEntry& entry) {
    return isOneOf(entry.name, {"CMakeCache.txt", "CACHEDIR.TAG", "meson-private", "conda-meta"});
}

struct Folder {
    std::string path;
    std::string real;
};

} // namespace

std::vector<std::string> foldersIn(const std::string& folder) {
    std::vector<std::string> folders;
    for (const auto& [name, kind] : disk().entriesOf(folder).value_or(std::vector<FolderEntry>())) {
        if (kind == FileStamp::Kind::Folder)
            folders.push_back(joinPath(folder, name));
    }
    std::ranges::sort(folders);
    return folders;
}

std::vector<std::string> walkFolder(const FileSource& source, const std::string& root, const PathFilter& isExcluded,
                                    const std::stop_token& stop, std::vector<std::string>* unreadable) {
    const Folder top{root, source.realPathOf(root)};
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
        std::optional<std::vector<FolderEntry>> listed = source.entriesOf(folder.path);
        if (!listed && unreadable)
            unreadable->push_back(folder.path);
        const std::vector<FolderEntry> entries = std::move(listed).value_or(std::vector<FolderEntry>());
        entryCount += entries.size();
        if (folder.path != root && std::ranges::any_of(entries, marksBuildTree))
            continue;
        for (const auto& [name, kind] : entries) {
            std::string path = joinPath(folder.path, name);
            if (kind == FileStamp::Kind::Regular) {
                if (!isExcluded(path))
                    files.push_back(std::move(path));
            } else if (kind == FileStamp::Kind::Folder && !name.starts_with('.') &&
                       !isOneOf(name, {"node_modules", "CVS"}) && !isExcluded(path)) {
                Folder inner{path, source.realPathOf(path)};
                if (inner.real == joinPath(folder.real, name))
                    pending.push_front(std::move(inner));
                // A link to a folder above the root would take in all its neighbours.
                else if (!isBelow(top.real, inner.real))
                    pending.push_back(std::move(inner));
            } else if (unreadable && isGlslName(name) && !name.starts_with('.') && kind != FileStamp::Kind::Folder &&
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
