#pragma once

// Reads a repository through the user's `git`. None of its commands writes to the working tree or the index.

#include "server/platform/child_process.hpp"

#include <stdexcept>

namespace glslayout {

/// Git has then said more on standard error.
class GitError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct TreeEntry {
    enum class Kind : std::uint8_t { File, Link, Submodule };

    Kind kind = Kind::File;
    /// Of its blob, or of a submodule's commit.
    std::string id;
    /// From the repository's root.
    std::string path;
};

/// One thread uses it at a time. Everything throws GitError.
class Repository {
public:
    /// The one that git finds from the working directory.
    Repository();
    /// The submodule that is checked out at `path`.
    Repository(const Repository& parent, const std::string& path);

    /// Normalized.
    const std::string& root() const { return root_; }

    /// The full id of the commit that a revision names, if it names one.
    std::optional<std::string> commitOf(const std::string& revision) const;
    /// The last commit that this one and `HEAD` have in common.
    std::string mergeBaseOf(const std::string& commit) const;
    std::vector<TreeEntry> treeOf(const std::string& commit) const;
    /// The files and folders that are on disk and belong in no commit: ignored ones, build trees and other
    /// repositories.
    std::vector<std::string> foreignPaths() const;

    struct Blob {
        std::uint64_t size = 0;
        /// Empty if it is larger than was asked for.
        std::string bytes;
    };
    Blob readBlob(const std::string& id, std::uint64_t sizeLimit);

private:
    std::unique_ptr<ChildProcess> start(const std::vector<std::string>& arguments) const;
    /// Its output, or nothing if it fails.
    std::optional<std::string> tryToRun(const std::vector<std::string>& arguments) const;
    std::string run(const std::vector<std::string>& arguments) const;
    void readMoreOfBlobs();

    /// The program, and the options that lead it to this repository.
    std::vector<std::string> command_;
    std::string root_;
    /// One `cat-file` serves all blobs. `unread_` is what it has written and we have not used yet.
    std::unique_ptr<ChildProcess> blobs_;
    std::string unread_;
};

} // namespace glslayout
