#include "server/project/file_source.hpp"

#include "server/platform/native_path.hpp"
#include "server/project/file_store.hpp"
#include "server/project/paths.hpp"

namespace glslayout {
namespace {

namespace fs = std::filesystem;

class Disk final : public FileSource {
public:
    FileStamp stampOf(const std::string& path) const override { return stampOnDisk(path); }
    std::optional<std::string> bytesOf(const std::string& path) const override { return readBytes(path); }
    std::string realPathOf(const std::string& path) const override { return realPath(path); }

    std::optional<std::vector<FolderEntry>> entriesOf(const std::string& folder) const override {
        std::vector<FolderEntry> entries;
        std::error_code error;
        for (fs::directory_iterator it(nativePath(folder), error); !error && it != fs::end(it); it.increment(error)) {
            std::error_code ignored;
            entries.push_back(
                {portablePath(it->path().filename()), it->is_regular_file(ignored) ? FileStamp::Kind::Regular
                                                      : it->is_directory(ignored)  ? FileStamp::Kind::Folder
                                                                                   : FileStamp::Kind::Special});
        }
        return error ? std::nullopt : std::optional(std::move(entries));
    }
};

} // namespace

std::string FileSource::targetWithin(const std::string& root, const std::string& path) const {
    const std::string realRoot = realPathOf(root);
    const std::string target = realPathOf(path);
    return isBelow(target, realRoot) ? joinPath(root, relativePath(target, realRoot)) : path;
}

const FileSource& disk() {
    static const Disk source;
    return source;
}

} // namespace glslayout
