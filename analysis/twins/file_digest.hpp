#pragma once

#include "analysis/twins/sketch.hpp"

namespace glslayout {

/// What a file is, by its name.
enum class FileRole : std::uint8_t { Glsl, Header, CSource, CppSource, Rust, BuildFile };

/// Whether a folder such as `third_party` lies on a path, which is relative to the workspace.
bool isVendored(std::string_view relativePath);

inline Dialect dialectOf(FileRole role) {
    return role == FileRole::Rust ? Dialect::Rust : Dialect::C;
}

using NameHash = std::uint32_t;
NameHash hashName(std::string_view name);

/// The little that is kept of every file in a workspace, to find the few whose sketches matter.
struct FileDigest {
    std::string path;
    FileRole role = FileRole::Glsl;
    /// For each struct or block, the keys of its members, sorted and without padding.
    std::vector<std::vector<NameHash>> structs;
    /// The names of its structs, and its Rust items. Sorted.
    std::vector<NameHash> declared;
    std::vector<std::string> includes;
    std::vector<ShaderMention> mentions;
    bool hasVersion = false;
    bool testsForCpp = false;
    /// It has a comment that names a host struct.
    bool namesHost = false;
    /// It mentions a macro that makes GLM align its vectors.
    bool alignsGlm = false;
    /// It mentions a feature that changes glam's alignments.
    bool changesGlam = false;

    bool declares(std::string_view name) const;
};

FileDigest digestFile(std::string path, FileRole role, std::string_view text);

/// As `FileDigest::structs` has them.
std::vector<NameHash> memberHashes(const StructSketch& sketch);

/// Starts a comment that names a block's host struct.
constexpr std::string_view hostCommentMarker = "glslayout: host ";

} // namespace glslayout
