// Which folders are indexed, and what the indexes hold.

#include "server/project/paths.hpp"
#include "server/project/workspace.hpp"

#include <algorithm>

namespace glslayout {

void Workspace::setFolders(std::vector<std::string> folders) {
    // An indexer's thread may need the lock, so those that go must stop outside it.
    std::map<std::string, std::shared_ptr<Indexer>> dropped;
    {
        const std::scoped_lock lock(mutex_);
        for (const std::string& folder : std::exchange(folders_, folders)) {
            if (std::ranges::find(folders, folder) == folders.end())
                dropped.insert(indexers_.extract(folder));
        }
        ++settingsVersion_;
    }
    for (const std::string& folder : folders)
        indexerOf(folder);
}

std::string Workspace::rootOf(std::string_view path) {
    if (!isDiskPath(path))
        return {};
    {
        const std::scoped_lock lock(mutex_);
        const auto found =
            std::ranges::find_if(folders_, [&](const std::string& folder) { return isBelow(path, folder); });
        if (found != folders_.end())
            return *found;
    }
    for (std::string_view folder = parentOf(path); !folder.empty(); folder = parentOf(folder)) {
        for (const std::string_view marker : {configurationName, std::string_view(".git")}) {
            if (stampOnDisk(joinPath(folder, marker)).kind != FileStamp::Kind::Missing)
                return std::string(folder);
        }
    }
    const std::string& fallback = options_.defaultRoot;
    return !fallback.empty() && isBelow(path, fallback) ? fallback : std::string(parentOf(path));
}

std::shared_ptr<Indexer> Workspace::indexerOf(const std::string& root) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Indexer>& indexer = indexers_[root];
    if (!indexer)
        indexer = std::make_shared<Indexer>(
            root, Indexer::Hooks{[this, root] { return exclusionsBelow(root); }, options_.onIndexBuilt});
    return indexer;
}

std::vector<std::shared_ptr<Indexer>> Workspace::indexers() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<Indexer>> all;
    all.reserve(indexers_.size());
    for (const auto& [root, indexer] : indexers_)
        all.push_back(indexer);
    return all;
}

std::vector<IndexPtr> Workspace::indexesFor(std::string_view path, Dependencies& dependencies) {
    std::vector<std::string> roots{rootOf(path)};
    {
        const std::scoped_lock lock(mutex_);
        std::ranges::remove_copy(folders_, std::back_inserter(roots), std::string(roots.front()));
    }
    std::erase(roots, "");
    std::vector<IndexPtr> indexes;
    for (const std::string& root : roots) {
        const auto asked = dependencies.indexes.emplace(root, indexerOf(root)->index(options_.indexPatience)).first;
        if (asked->second)
            indexes.push_back(asked->second);
    }
    return indexes;
}

/// A path is judged by the `glslayout.json` nearest to it, which may lie below `folder`.
PathFilter Workspace::exclusionsBelow(const std::string& folder) {
    return [this, user = userSettingsOf(joinPath(folder, "*")), lastFolder = std::string(),
            project = std::shared_ptr<const Configuration>()](const std::string& path) mutable {
        if (lastFolder != parentOf(path)) {
            FileStamps unwatched;
            lastFolder = parentOf(path);
            project = configurationOf(lastFolder, unwatched).good;
        }
        return project->excludes(path) || user->excludes(path);
    };
}

std::vector<std::string> Workspace::glslFilesBelow(const std::string& folder) {
    std::vector<std::string> paths = walkFolder(folder, exclusionsBelow(folder));
    std::erase_if(paths, [](const std::string& path) { return !isGlslName(path); });
    return paths;
}

std::vector<std::string> Workspace::indexedFiles() {
    std::vector<std::string> paths;
    for (const std::shared_ptr<Indexer>& indexer : indexers()) {
        if (const IndexPtr index = indexer->index(options_.indexPatience))
            std::ranges::move(index->sources(), std::back_inserter(paths));
    }
    for (const SourcePtr& buffer : files.buffers()) {
        if (!isHostHeaderName(buffer->path()) && buffer->name() != configurationName)
            paths.push_back(buffer->path());
    }
    std::ranges::sort(paths);
    paths.erase(std::ranges::unique(paths).begin(), paths.end());
    return paths;
}

void Workspace::refreshIndexes(Refresh how) {
    for (const std::shared_ptr<Indexer>& indexer : indexers()) {
        switch (how) {
        case Refresh::IfCheap: indexer->refreshIfCheap(); break;
        case Refresh::InBackground: indexer->refresh(); break;
        case Refresh::AndWait: indexer->refreshAndWait(); break;
        }
    }
}

bool Workspace::areIndexesBuilt() {
    return std::ranges::all_of(indexers(),
                               [](const std::shared_ptr<Indexer>& indexer) { return indexer->index({}) != nullptr; });
}

} // namespace glslayout
