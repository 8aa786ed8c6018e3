#pragma once

#include "analysis/twins/file_digest.hpp"

#include <memory>
#include <span>
#include <unordered_map>

namespace glslayout {

/// How the shaders and the host files of a workspace bear on one another. It never changes.
class HostIndex {
public:
    struct File;

    /// A string in a host file that names a shader.
    struct Load {
        const File* host = nullptr;
        std::uint32_t offset = 0;
    };

    struct File {
        std::shared_ptr<const FileDigest> digest;
        /// A shared header is both.
        bool isHost = false;
        bool isGlsl = false;
        bool loadsShaders = false;
        /// Where a shader is named.
        std::vector<Load> loads;
        /// For each of the digest's includes, the file that it likely means, or null.
        std::vector<const File*> included;
        std::vector<const File*> includers;

        const std::string& path() const { return digest->path; }
        FileRole role() const { return digest->role; }
        /// The header of the same name that it includes. It may be null.
        const File* ownHeader() const;
        bool isSource() const { return role() == FileRole::CSource || role() == FileRole::CppSource; }
    };

    explicit HostIndex(std::vector<std::shared_ptr<const FileDigest>> digests);
    HostIndex(HostIndex&&) = default;

    std::span<const File> files() const { return files_; }
    const File* find(std::string_view path) const;

    /// The host files with a struct that has a good part of these members.
    std::vector<const File*> hostsResembling(std::span<const NameHash> members) const;
    /// The GLSL files whose blocks a host file may fill: it loads them, or has structs that resemble theirs. Sorted.
    std::vector<const File*> shadersFor(const File& host) const;
    /// Whether any host file may fill a block of this one.
    bool mayBeFilled(const File& shader) const;
    /// Whether a GLSL struct or block has just these members.
    bool hasBlockOf(std::span<const NameHash> members) const;

    /// The nearest source file that includes a header, directly or not. It may be null.
    const File* sourceIncluding(const File& header) const;
    /// A file and all that it includes, directly or not.
    std::vector<const File*> reachedFrom(const File& file) const;
    /// The folders that would let a compiler find those.
    std::vector<std::string> includeFoldersOf(const File& file) const;

    bool mayAlignGlm = false;
    bool mayChangeGlam = false;

private:
    struct Struct {
        const File* file = nullptr;
        std::span<const NameHash> members;
    };

    void linkIncludes();
    void linkLoads();
    const File* resolveInclude(const File& from, std::string_view name) const;
    /// For each struct that has any of the members, by its index, how many.
    std::unordered_map<std::uint32_t, std::size_t> countShared(std::span<const NameHash> members) const;

    /// Sorted by path.
    std::vector<File> files_;
    std::unordered_multimap<std::string_view, const File*> byName_;
    std::vector<Struct> structs_;
    /// Each member's hash with its struct's index. Sorted.
    std::vector<std::pair<NameHash, std::uint32_t>> members_;
};

/// The last part of a path.
std::string_view baseNameOf(std::string_view path);
/// That up to its first dot.
std::string_view stemOf(std::string_view path);
/// With its final `/`.
std::string_view folderOf(std::string_view path);

} // namespace glslayout
