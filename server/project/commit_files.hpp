#pragma once

#include "server/project/file_source.hpp"
#include "server/project/git.hpp"

#include <deque>
#include <map>
#include <mutex>

namespace glslayout {

/// The working tree as it would be with a commit checked out, submodules included. What no commit holds is as the disk
/// has it: all outside the repository, and its `foreignPaths`. Other untracked files are not there.
class CommitFiles final : public FileSource {
public:
    /// Throws GitError.
    CommitFiles(Repository repository, const std::string& commit);

    FileStamp stampOf(const std::string& path) const override;
    std::optional<std::string> bytesOf(const std::string& path) const override;
    std::string realPathOf(const std::string& path) const override;
    std::optional<std::vector<FolderEntry>> entriesOf(const std::string& folder) const override;

    /// Takes a file or folder from the disk, as far as the commit lacks it. No other thread may be reading.
    void addFromDisk(const std::string& path);

    /// The submodules that are checked out but lack their recorded commit. They are taken from the disk.
    const std::vector<std::string>& unreadSubmodules() const { return unreadSubmodules_; }
    /// Throws GitError if git has failed to give a file, which then passed for one that cannot be read.
    void requireAllRead() const;

private:
    struct Node {
        std::string name;
        /// Set for a file or a link.
        Repository* repository = nullptr;
        std::string blob;
        bool isLink = false;
        mutable std::optional<std::uint64_t> size;
        /// What the disk has here counts too.
        bool isOnDisk = false;
        /// By `comparablePath` of their names.
        std::map<std::string, std::unique_ptr<Node>> children;
    };

    /// What a path leads to. The commit's node comes first; with neither, nothing is there.
    struct Place {
        std::string realPath;
        const Node* node = nullptr;
        bool isOnDisk = false;
    };

    void addCommit(Repository& repository, const std::string& commit);
    void addSubmodule(const Repository& parent, const std::string& path, const std::string& commit);
    Node& makeNode(const std::string& path);
    Place find(const std::string& path) const;
    Place find(const std::string& path, int& linksLeft) const;
    /// `mutex_` must be held.
    const std::optional<std::string>& load(const Node& node) const;

    /// The first is the outermost.
    std::deque<Repository> repositories_;
    Node root_;
    std::vector<std::string> unreadSubmodules_;

    mutable std::mutex mutex_;
    /// A file's size comes with its bytes, which are usually asked for next.
    mutable const Node* lastLoaded_ = nullptr;
    mutable std::optional<std::string> lastBytes_;
    mutable std::string failure_;
};

} // namespace glslayout
