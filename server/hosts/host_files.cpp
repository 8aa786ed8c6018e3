#include "server/hosts/host_files.hpp"

#include "analysis/support/limits.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

struct StampedIndex {
    HostIndex index;
    /// In the order of the index's files.
    std::vector<FileStamp> stamps;
};

/// Whatever else is indexed is included by a shader.
FileRole roleOf(std::string_view path) {
    if (isHostSourceName(path))
        return path.ends_with(".rs") ? FileRole::Rust : path.ends_with(".c") ? FileRole::CSource : FileRole::CppSource;
    return isHostHeaderName(path) ? FileRole::Header : isBuildFileName(path) ? FileRole::BuildFile : FileRole::Glsl;
}

/// Vendored code is left out.
std::set<std::string> pathsToIndex(Snapshot& snapshot, const std::string& path) {
    std::set<std::string> paths;
    for (const IndexPtr& index : snapshot.indexesFor(path)) {
        std::vector<std::string> files = index->sources();
        files.insert(files.end(), index->hostFiles().begin(), index->hostFiles().end());
        for (std::string& file : files) {
            if (!isVendored(relativePath(file, index->root())))
                paths.insert(std::move(file));
        }
    }
    return paths;
}

StampedIndex buildIndex(Snapshot& snapshot, const std::string& path, const StampedIndex* earlier) {
    std::vector<std::shared_ptr<const FileDigest>> digests;
    std::vector<FileStamp> stamps;
    const std::set<std::string> paths = pathsToIndex(snapshot, path);
    // A workspace of shaders alone costs nothing.
    if (std::ranges::none_of(paths, isHostFileName))
        return {HostIndex({})};
    for (const std::string& file : paths) {
        stamps.push_back(snapshot.probe(file));
        const HostIndex::File* known = earlier ? earlier->index.find(file) : nullptr;
        if (known && earlier->stamps[known - earlier->index.files().data()] == stamps.back()) {
            digests.push_back(known->digest);
            continue;
        }
        digests.push_back(
            std::make_shared<const FileDigest>(digestFile(file, roleOf(file), hostTextOf(snapshot, file))));
    }
    return {HostIndex(std::move(digests)), std::move(stamps)};
}

} // namespace

std::string hostTextOf(Snapshot& snapshot, const std::string& path) {
    const FileStamp stamp = snapshot.probe(path);
    if (stamp.kind == FileStamp::Kind::Buffer) {
        const SourcePtr buffer = snapshot.read(path).file;
        return buffer ? buffer->text() : "";
    }
    std::string text =
        stamp.isFile() && stamp.size <= limits::fileBytes ? snapshot.files().bytesOf(path).value_or("") : "";
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    return text;
}

std::shared_ptr<const HostIndex> hostIndexFor(Snapshot& snapshot, const std::string& path) {
    const std::string root = snapshot.rootOf(path);
    const auto stamped = snapshot.remember<StampedIndex>(
        root, [&](Snapshot& tracked) { return buildIndex(tracked, path, tracked.earlier<StampedIndex>(root).get()); });
    return {stamped, &stamped->index};
}

std::shared_ptr<const FileSketch> sketchOf(Snapshot& snapshot, const HostIndex::File& file) {
    return snapshot.remember<FileSketch>(file.path(), [&](Snapshot& tracked) {
        return sketchFile(hostTextOf(tracked, file.path()), dialectOf(file.role()));
    });
}

} // namespace glslayout
