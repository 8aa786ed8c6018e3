#pragma once

#include "analysis/source/include_resolver.hpp"
#include "server/project/file_source.hpp"

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

namespace glslayout {

/// Why a file with this text is not analysed. Empty if it is.
std::string whyRefused(std::string_view text);

FileStamp stampOnDisk(const std::string& path);
/// The bytes of a regular file, or nothing if it cannot be read.
std::optional<std::string> readBytes(const std::string& path);

/// The same for all paths that lead to one file.
std::string identityOf(const std::string& path);

/// A text as a source file, unless it is refused. An `earlier` version spares lexing what has not changed.
FileLookup toSource(const std::string& path, std::string text, const SourceFile* earlier = nullptr);

/// What has been read from a source, so that a version of a file is lexed once. Any thread may use it.
class FileStore {
public:
    explicit FileStore(const FileSource& source) : source_(source) {}

    /// `stamp` is the path's present one. The file has no byte-order mark, as in an editor.
    FileLookup read(const std::string& path, const FileStamp& stamp);
    /// Gives `identityOf(path)`, which costs a call for each folder, and so is kept for as long as the stamp is.
    std::string targetOf(const std::string& path, const FileStamp& stamp);

private:
    template <typename Value>
    using ByPath = std::unordered_map<std::string, std::pair<FileStamp, Value>>;

    const FileSource& source_;
    std::mutex mutex_;
    /// Weak, so that a file is kept for just as long as something uses it.
    ByPath<std::weak_ptr<const SourceFile>> files_;
    ByPath<std::string> targets_;
};

} // namespace glslayout
