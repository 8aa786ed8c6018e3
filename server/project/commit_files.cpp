#include "server/project/commit_files.hpp"

#include "analysis/support/text.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Above the limit on a source file, since a `compile_commands.json` may be.
constexpr std::uint64_t largestBlob = std::uint64_t{256} << 20;

} // namespace

CommitFiles::CommitFiles(Repository repository, const std::string& commit) {
    addCommit(repositories_.emplace_back(std::move(repository)), commit);
}

void CommitFiles::addCommit(Repository& repository, const std::string& commit) {
    for (TreeEntry& entry : repository.treeOf(commit)) {
        const std::string path = joinPath(repository.root(), entry.path);
        if (entry.kind == TreeEntry::Kind::Submodule) {
            addSubmodule(repository, path, entry.id);
            continue;
        }
        Node& node = makeNode(path);
        node.repository = &repository;
        node.blob = std::move(entry.id);
        node.isLink = entry.kind == TreeEntry::Kind::Link;
    }
    addFromDisk(joinPath(repository.root(), ".git"));
    for (const std::string& foreign : repository.foreignPaths()) {
        // A submodule that has been taken out of the index, but left on disk, has been read as the commit had it.
        const std::string path = normalizePath(foreign, repository.root());
        if (std::ranges::count(repositories_, path, &Repository::root) == 0)
            addFromDisk(path);
    }
}

/// One that is not checked out is an empty folder, as it is on disk.
void CommitFiles::addSubmodule(const Repository& parent, const std::string& path, const std::string& commit) {
    makeNode(path);
    if (disk().stampOf(joinPath(path, ".git")).kind == FileStamp::Kind::Missing)
        return;
    Repository& submodule = repositories_.emplace_back(parent, path);
    if (submodule.commitOf(commit))
        return addCommit(submodule, commit);
    unreadSubmodules_.push_back(path);
    addFromDisk(path);
}

void CommitFiles::addFromDisk(const std::string& path) {
    if (isBelow(path, repositories_.front().root()))
        makeNode(path).isOnDisk = true;
}

CommitFiles::Node& CommitFiles::makeNode(const std::string& path) {
    Node* node = &root_;
    forEachPart(relativePath(path, repositories_.front().root()), '/', [&](std::string_view name) {
        std::unique_ptr<Node>& child = node->children[comparablePath(name)];
        if (!child)
            child = std::make_unique<Node>(Node{std::string(name)});
        node = child.get();
    });
    return *node;
}

CommitFiles::Place CommitFiles::find(const std::string& path) const {
    // As on Linux.
    int linksLeft = 40;
    return find(path, linksLeft);
}

CommitFiles::Place CommitFiles::find(const std::string& path, int& linksLeft) const {
    const std::string& root = repositories_.front().root();
    if (path == root)
        return {path, &root_};
    if (!isBelow(path, root)) {
        // A link outside may lead back in.
        const std::string real = isDiskPath(path) ? realPath(path) : path;
        return real == root || isBelow(real, root) ? find(real, linksLeft) : Place{real, nullptr, true};
    }
    const Place folder = find(std::string(parentOf(path)), linksLeft);
    if (!isBelow(joinPath(folder.realPath, "*"), root))
        return find(joinPath(folder.realPath, fileNameOf(path)), linksLeft);
    Place place{joinPath(folder.realPath, fileNameOf(path)), nullptr, folder.isOnDisk};
    if (folder.node) {
        const auto child = folder.node->children.find(comparablePath(fileNameOf(path)));
        place.node = child == folder.node->children.end() ? nullptr : child->second.get();
    }
    place.isOnDisk |= place.node && place.node->isOnDisk;

    std::string target = place.realPath;
    if (place.node && place.node->isLink) {
        const std::scoped_lock lock(mutex_);
        target = normalizePath(load(*place.node).value_or(""), folder.realPath);
    } else if (place.isOnDisk && (!place.node || (!place.node->repository && place.node->children.empty()))) {
        place.node = nullptr;
        target = realPath(target);
    }
    if (target == place.realPath)
        return place.node && place.node->isLink ? Place{target} : place;
    return linksLeft-- > 0 ? find(target, linksLeft) : Place{place.realPath};
}

const std::optional<std::string>& CommitFiles::load(const Node& node) const {
    if (lastLoaded_ == &node)
        return lastBytes_;
    lastLoaded_ = &node;
    lastBytes_.reset();
    try {
        Repository::Blob blob =
            failure_.empty() ? node.repository->readBlob(node.blob, largestBlob) : Repository::Blob();
        node.size = blob.size;
        if (blob.size <= largestBlob)
            lastBytes_ = std::move(blob.bytes);
    } catch (const GitError& error) {
        failure_ = error.what();
    }
    return lastBytes_;
}

FileStamp CommitFiles::stampOf(const std::string& path) const {
    const Place place = find(path);
    if (!place.node)
        return place.isOnDisk ? disk().stampOf(place.realPath) : FileStamp();
    if (!place.node->repository)
        return {FileStamp::Kind::Folder};
    const std::scoped_lock lock(mutex_);
    if (!place.node->size)
        load(*place.node);
    return {.kind = FileStamp::Kind::Regular, .size = place.node->size.value_or(0)};
}

std::optional<std::string> CommitFiles::bytesOf(const std::string& path) const {
    const Place place = find(path);
    if (!place.node)
        return place.isOnDisk ? disk().bytesOf(place.realPath) : std::nullopt;
    const std::scoped_lock lock(mutex_);
    return place.node->repository ? load(*place.node) : std::nullopt;
}

std::string CommitFiles::realPathOf(const std::string& path) const {
    return find(path).realPath;
}

std::optional<std::vector<FolderEntry>> CommitFiles::entriesOf(const std::string& folder) const {
    const Place place = find(folder);
    std::optional<std::vector<FolderEntry>> onDisk = place.isOnDisk ? disk().entriesOf(place.realPath) : std::nullopt;
    if (!place.node || place.node->repository)
        return onDisk;
    std::vector<FolderEntry> entries = std::move(onDisk).value_or(std::vector<FolderEntry>());
    const auto& children = place.node->children;
    std::erase_if(entries, [&](const FolderEntry& entry) { return children.contains(comparablePath(entry.name)); });
    for (const auto& [key, child] : children) {
        // A file's kind is known without its blob.
        const FileStamp::Kind kind = child->repository && !child->isLink
                                         ? FileStamp::Kind::Regular
                                         : stampOf(joinPath(place.realPath, child->name)).kind;
        entries.push_back({child->name, kind == FileStamp::Kind::Missing ? FileStamp::Kind::Special : kind});
    }
    return entries;
}

void CommitFiles::requireAllRead() const {
    const std::scoped_lock lock(mutex_);
    if (!failure_.empty())
        throw GitError(failure_);
}

} // namespace glslayout
