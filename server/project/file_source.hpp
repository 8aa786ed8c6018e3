#pragma once

#include "server/platform/file_system.hpp"

#include <optional>
#include <vector>

namespace glslayout {

struct FolderEntry {
    std::string name;
    /// Of what it leads to. A broken link is `Special`.
    FileStamp::Kind kind = FileStamp::Kind::Missing;
};

/// Where a project's saved files come from: the disk, or a commit. Paths are normalized. Any thread may use it.
class FileSource {
public:
    FileSource() = default;
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    virtual ~FileSource() = default;

    virtual FileStamp stampOf(const std::string& path) const = 0;
    /// Those of a regular file, or nothing if it cannot be read.
    virtual std::optional<std::string> bytesOf(const std::string& path) const = 0;
    /// With its links followed, as far as it exists.
    virtual std::string realPathOf(const std::string& path) const = 0;
    /// In no order. Nothing if the folder cannot be listed.
    virtual std::optional<std::vector<FolderEntry>> entriesOf(const std::string& folder) const = 0;

    /// Where `path` leads once its links are followed, if that is still below `root`. Otherwise `path`.
    std::string targetWithin(const std::string& root, const std::string& path) const;
};

const FileSource& disk();

} // namespace glslayout
