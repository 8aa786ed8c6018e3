#include "server/project/file_store.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <fstream>

namespace glslayout {
namespace {

FileLookup tooLarge() {
    return {.failure = format("it is larger than the limit of {} MiB", limits::fileBytes >> 20)};
}

FileLookup toSource(const std::string& path, std::string text, const SourceFile* earlier = nullptr) {
    if (std::string refusal = whyRefused(text); !refusal.empty())
        return {.failure = std::move(refusal)};
    return {std::make_shared<const SourceFile>(path, std::move(text), earlier)};
}

/// The same for all paths that lead to one file.
std::string identityOf(const std::string& path) {
    return comparablePath(realPath(path));
}

FileLookup readFromDisk(const std::string& path, const FileStamp& stamp) {
    switch (stamp.kind) {
    case FileStamp::Kind::Missing: return {.failure = "no such file"};
    case FileStamp::Kind::Folder: return {.failure = "it is a folder"};
    // Reading a pipe or a device may never end.
    case FileStamp::Kind::Special: return {.failure = "it is not a regular file"};
    default: break;
    }
    if (stamp.size > limits::fileBytes)
        return tooLarge();
    std::optional<std::string> text = readBytes(path);
    if (!text)
        return {.failure = "it cannot be read"};
    if (text->starts_with(byteOrderMark))
        text->erase(0, byteOrderMark.size());
    return toSource(path, std::move(*text));
}

} // namespace

std::string whyRefused(std::string_view text) {
    if (text.size() > limits::fileBytes)
        return tooLarge().failure;
    // Where the mark is missing, or an editor has misread it, the zero bytes still tell.
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        text.substr(0, 8).find('\0') != std::string_view::npos)
        return "it is saved as UTF-16, which GLSL compilers do not read; save it as UTF-8";
    return {};
}

FileStamp stampOnDisk(const std::string& path) {
    return isDiskPath(path) ? stampOfPath(path) : FileStamp{};
}

std::optional<std::string> readBytes(const std::string& path) {
    const FileStamp stamp = stampOnDisk(path);
    std::ifstream stream;
    if (stamp.isFile())
        stream.open(nativePath(path), std::ios::binary);
    if (!stream.is_open())
        return std::nullopt;
    std::string bytes(stamp.size, '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

FileLookup FileStore::read(const std::string& path, FileStamps& stamps) {
    Version version = versionOf(path);
    const FileStamp stamp = stamps.emplace_back(path, version.stamp).second;
    if (stamp.kind == FileStamp::Kind::Buffer)
        return std::move(version.content);
    {
        const std::scoped_lock lock(mutex_);
        const auto cached = cache_.find(path);
        if (SourcePtr file =
                cached != cache_.end() && cached->second.stamp == stamp ? cached->second.file.lock() : nullptr)
            return {std::move(file)};
    }
    FileLookup lookup = readFromDisk(path, stamp);
    if (lookup.file) {
        const std::scoped_lock lock(mutex_);
        cache_[path] = {lookup.file, stamp};
    }
    return lookup;
}

FileStamp FileStore::probe(const std::string& path, FileStamps& stamps) {
    return stamps.emplace_back(path, versionOf(path).stamp).second;
}

bool FileStore::areCurrent(const FileStamps& stamps) {
    return std::ranges::all_of(stamps, [&](const auto& noted) { return versionOf(noted.first).stamp == noted.second; });
}

FileLookup FileStore::setBuffer(const std::string& path, std::string text, const SourceFile* earlier) {
    FileLookup content = toSource(path, std::move(text), earlier);
    const std::scoped_lock lock(mutex_);
    const Version version{{FileStamp::Kind::Buffer, ++lastSerial_}, content};
    if (buffers_.insert_or_assign(path, version).second && isDiskPath(path))
        bufferPaths_.emplace(identityOf(path), path);
    return content;
}

void FileStore::closeBuffer(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    buffers_.erase(path);
    std::erase_if(bufferPaths_, [&](const auto& entry) { return entry.second == path; });
}

std::vector<SourcePtr> FileStore::buffers() const {
    const std::scoped_lock lock(mutex_);
    std::vector<SourcePtr> files;
    for (const auto& [path, buffer] : buffers_) {
        if (buffer.content.file)
            files.push_back(buffer.content.file);
    }
    return files;
}

FileStore::Version FileStore::versionOf(const std::string& path) {
    std::unique_lock lock(mutex_);
    if (const auto buffer = buffers_.find(path); buffer != buffers_.end())
        return buffer->second;
    const bool mayLeadToBuffer = !buffers_.empty() && isDiskPath(path);
    lock.unlock();

    const FileStamp stamp = stampOnDisk(path);
    if (mayLeadToBuffer) {
        const std::string target = targetOf(path, stamp);
        lock.lock();
        if (const auto open = bufferPaths_.find(target); open != bufferPaths_.end())
            return buffers_.at(open->second);
    }
    return {stamp};
}

/// Following links costs a call for each folder, so it is done only when the stamp changes.
std::string FileStore::targetOf(const std::string& path, const FileStamp& stamp) {
    std::unique_lock lock(mutex_);
    if (const auto known = targets_.find(path); known != targets_.end() && known->second.stamp == stamp)
        return known->second.identity;
    lock.unlock();
    std::string target = identityOf(path);
    lock.lock();
    targets_[path] = {stamp, target};
    return target;
}

} // namespace glslayout
