#pragma once

#include "analysis/source/include_resolver.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace glslayout {

/// Tells one version of a path from another without reading it.
struct FileStamp {
    enum class Kind : std::uint8_t { Missing, Regular, Folder, Special, Buffer };

    Kind kind = Kind::Missing;
    /// When it was written, or for an editor's buffer a serial number.
    std::int64_t time = 0;
    std::uint64_t size = 0;

    bool isFile() const { return kind == Kind::Regular || kind == Kind::Buffer; }
    bool operator==(const FileStamp&) const = default;
};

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
    /// Notes the path in `stamps`. A file from disk has no byte-order mark, as in an editor.
    FileLookup read(const std::string& path, FileStamps& stamps);
    /// Notes the path in `stamps`.
    FileStamp probe(const std::string& path, FileStamps& stamps) const;
    bool areCurrent(const FileStamps& stamps) const;

    /// From now until `closeBuffer`, the disk is not read for this path.
    FileLookup setBuffer(const std::string& path, std::string text, const SourceFile* earlier = nullptr);
    void closeBuffer(const std::string& path);
    std::vector<SourcePtr> buffers() const;

private:
    struct Buffer {
        FileLookup content;
        FileStamp stamp;
    };
    /// Weak, so that a file is kept for just as long as some unit uses it.
    struct Cached {
        std::weak_ptr<const SourceFile> file;
        FileStamp stamp;
    };

    FileStamp stampOf(const std::string& path) const;

    mutable std::mutex mutex_;
    std::map<std::string, Buffer> buffers_;
    std::map<std::string, Cached> cache_;
    std::int64_t lastSerial_ = 0;
};

} // namespace glslayout
