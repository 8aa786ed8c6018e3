#include "server/workspace/file_store.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "server/workspace/native_path.hpp"
#include "server/workspace/paths.hpp"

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
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path native = nativePath(path);
    const fs::file_status status =
        isDiskPath(path) ? fs::status(native, error) : fs::file_status(fs::file_type::not_found);
    if (!fs::exists(status))
        return {};
    if (!fs::is_regular_file(status))
        return {fs::is_directory(status) ? FileStamp::Kind::Folder : FileStamp::Kind::Special};
    return {FileStamp::Kind::Regular, fs::last_write_time(native, error).time_since_epoch().count(),
            fs::file_size(native, error)};
}

std::optional<std::string> readBytes(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(nativePath(path), error);
    std::ifstream stream;
    if (!error)
        stream.open(nativePath(path), std::ios::binary);
    if (!stream.is_open())
        return std::nullopt;
    std::string bytes(size, '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

FileLookup FileStore::read(const std::string& path, FileStamps& stamps) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto buffer = buffers_.find(path); buffer != buffers_.end()) {
            stamps.emplace_back(path, buffer->second.stamp);
            return buffer->second.content;
        }
    }
    const FileStamp stamp = stamps.emplace_back(path, stampOnDisk(path)).second;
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

FileStamp FileStore::probe(const std::string& path, FileStamps& stamps) const {
    return stamps.emplace_back(path, stampOf(path)).second;
}

bool FileStore::areCurrent(const FileStamps& stamps) const {
    return std::ranges::all_of(stamps, [&](const auto& noted) { return stampOf(noted.first) == noted.second; });
}

FileLookup FileStore::setBuffer(const std::string& path, std::string text, const SourceFile* earlier) {
    FileLookup content = toSource(path, std::move(text), earlier);
    const std::scoped_lock lock(mutex_);
    buffers_[path] = {content, {FileStamp::Kind::Buffer, ++lastSerial_}};
    return content;
}

void FileStore::closeBuffer(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    buffers_.erase(path);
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

FileStamp FileStore::stampOf(const std::string& path) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto buffer = buffers_.find(path); buffer != buffers_.end())
            return buffer->second.stamp;
    }
    return stampOnDisk(path);
}

} // namespace glslayout
