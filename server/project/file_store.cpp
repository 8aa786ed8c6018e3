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

FileLookup readFrom(const FileSource& source, const std::string& path, const FileStamp& stamp) {
    switch (stamp.kind) {
    case FileStamp::Kind::Missing: return {.failure = "no such file"};
    case FileStamp::Kind::Folder: return {.failure = "it is a folder"};
    // Reading a pipe or a device may never end.
    case FileStamp::Kind::Special: return {.failure = "it is not a regular file"};
    default: break;
    }
    if (stamp.size > limits::fileBytes)
        return tooLarge();
    std::optional<std::string> text = source.bytesOf(path);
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

FileLookup toSource(const std::string& path, std::string text, const SourceFile* earlier) {
    if (std::string refusal = whyRefused(text); !refusal.empty())
        return {.failure = std::move(refusal)};
    return {std::make_shared<const SourceFile>(path, std::move(text), earlier)};
}

std::string identityOf(const std::string& path) {
    return comparablePath(realPath(path));
}

FileLookup FileStore::read(const std::string& path, const FileStamp& stamp) {
    std::unique_lock lock(mutex_);
    if (const auto known = files_.find(path); known != files_.end() && known->second.first == stamp) {
        if (SourcePtr file = known->second.second.lock())
            return {std::move(file)};
    }
    lock.unlock();
    FileLookup lookup = readFrom(source_, path, stamp);
    lock.lock();
    files_[path] = {stamp, lookup.file};
    return lookup;
}

std::string FileStore::targetOf(const std::string& path, const FileStamp& stamp) {
    std::unique_lock lock(mutex_);
    if (const auto known = targets_.find(path); known != targets_.end() && known->second.first == stamp)
        return known->second.second;
    lock.unlock();
    std::string target = identityOf(path);
    lock.lock();
    targets_[path] = {stamp, target};
    return target;
}

} // namespace glslayout
