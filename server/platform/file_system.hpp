#pragma once

// What `std::filesystem` does not do alike everywhere: MinGW's knows no shares, links or fractions of a second, and
// none knows which names are the same. Paths are UTF-8.

#include <cstdint>
#include <string>
#include <string_view>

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

/// Of what an absolute path leads to. Only a regular file has a time and a size.
FileStamp stampOfPath(const std::string& path);

/// `path` made absolute against `base`, with `/` between folders and no `.`, `..` or final `/`. Links stay.
/// On Windows it starts with `c:` or `//host/share`, and each name that exists is spelled as the disk spells it.
std::string normalizePath(std::string_view path, std::string_view base);

/// A normalized path with its links followed, as far as it exists.
std::string realPath(const std::string& path);

/// On Windows, with `/` for each `\`. Elsewhere a backslash is part of a name.
std::string withPortableSeparators(std::string_view path);

/// A form in which two spellings of a name or path are equal if they are the same to the system: on Windows, whatever
/// their case and separators.
std::string comparablePath(std::string_view path);

} // namespace glslayout
