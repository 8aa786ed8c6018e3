#pragma once

#include "analysis/source/include_resolver.hpp"
#include "server/platform/file_system.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace glslayout {

/// The paths that a result was made from, found or not, as they were then.
using FileStamps = std::vector<std::pair<std::string, FileStamp>>;

/// Why a file with this text is not analysed. Empty if it is.
std::string whyRefused(std::string_view text);

FileStamp stampOnDisk(const std::string& path);
/// The bytes of a regular file, or nothing if it cannot be read.
std::optional<std::string> readBytes(const std::string& path);

/// The text of files: an editor's buffer where there is one, and otherwise the disk's. Any thread may use it.
class FileStore {
public:
    /// Notes the path in `stamps`. A file from disk has no byte-order mark, as in an editor. A buffer has the path
    /// that the editor gave it, even if this one leads to it through a link.
    FileLookup read(const std::string& path, FileStamps& stamps);
    /// Notes the path in `stamps`.
    FileStamp probe(const std::string& path, FileStamps& stamps);
    bool areCurrent(const FileStamps& stamps);

    /// From now until `closeBuffer`, the disk is not read for this file.
    FileLookup setBuffer(const std::string& path, std::string text, const SourceFile* earlier = nullptr);
    void closeBuffer(const std::string& path);
    std::vector<SourcePtr> buffers() const;

private:
    /// What a path holds now. Only a buffer comes with its content.
    struct Version {
        FileStamp stamp;
        FileLookup content;
    };
    /// Weak, so that a file is kept for just as long as some unit uses it.
    struct Cached {
        std::weak_ptr<const SourceFile> file;
        FileStamp stamp;
    };
    /// Where a path led when it had this stamp.
    struct Target {
        FileStamp stamp;
        std::string identity;
    };

    Version versionOf(const std::string& path);
    std::string targetOf(const std::string& path, const FileStamp& stamp);

    mutable std::mutex mutex_;
    std::map<std::string, Version> buffers_;
    /// The keys of `buffers_`, by the identities of their files.
    std::multimap<std::string, std::string> bufferPaths_;
    std::map<std::string, Cached> cache_;
    std::map<std::string, Target> targets_;
    std::int64_t lastSerial_ = 0;
};

} // namespace glslayout
