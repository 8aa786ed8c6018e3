#include "server/platform/file_writing.hpp"

#include <cerrno>
#include <map>
#include <optional>
#include <string>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace glslayout {
namespace {

namespace fs = std::filesystem;

template <typename Result>
Result checked(Result result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags)
        : descriptor(checked(::open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR))) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor); }

    const int descriptor;
};

#ifdef __linux__

using Attributes = std::map<std::string, std::string>;

/// Nothing if any of them cannot be read.
std::optional<Attributes> attributesOf(const OpenFile& file) {
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t listSize = ::flistxattr(file.descriptor, names.data(), names.size());
    if (listSize < 0)
        return errno == ENOTSUP ? std::optional(Attributes()) : std::nullopt;
    Attributes attributes;
    std::string value(XATTR_SIZE_MAX, '\0');
    for (std::size_t at = 0; at < static_cast<std::size_t>(listSize); at = names.find('\0', at) + 1) {
        const ssize_t size = ::fgetxattr(file.descriptor, &names[at], value.data(), value.size());
        if (size < 0)
            return std::nullopt;
        attributes[&names[at]] = value.substr(0, static_cast<std::size_t>(size));
    }
    return attributes;
}

/// Access control lists are attributes too, and `to` may have inherited one from its folder that `from` lacks.
bool copyAttributes(const OpenFile& from, const OpenFile& to) {
    const std::optional<Attributes> wanted = attributesOf(from);
    if (!wanted)
        return false;
    for (const auto& [name, value] : *wanted)
        ::fsetxattr(to.descriptor, name.c_str(), value.data(), value.size(), 0);
    return attributesOf(to) == wanted;
}

#else

/// Each system has its own calls for them, so the file is written in place, which keeps them everywhere.
bool copyAttributes(const OpenFile& /*from*/, const OpenFile& /*to*/) {
    return false;
}

#endif

} // namespace

void createPrivateFile(const fs::path& path) {
    const OpenFile file(path, O_WRONLY | O_CREAT | O_EXCL);
}

void overwriteFile(const fs::path& path, std::string_view bytes) {
    const OpenFile file(path, O_WRONLY);
    for (std::string_view rest = bytes; !rest.empty();)
        rest.remove_prefix(static_cast<std::size_t>(checked(::write(file.descriptor, rest.data(), rest.size()))));
    checked(::ftruncate(file.descriptor, static_cast<off_t>(bytes.size())));
    checked(::fsync(file.descriptor));
}

bool moveIntoPlace(const fs::path& draft, const fs::path& target) {
    const OpenFile from(target, O_RDONLY);
    const OpenFile to(draft, O_RDONLY);
    struct stat status{};
    checked(::fstat(from.descriptor, &status));
    // A change of owner clears some bits of the mode, so it comes first.
    return status.st_nlink == 1 && ::fchown(to.descriptor, status.st_uid, status.st_gid) == 0 &&
           ::fchmod(to.descriptor, status.st_mode & ALLPERMS) == 0 && copyAttributes(from, to) &&
           ::rename(draft.c_str(), target.c_str()) == 0;
}

} // namespace glslayout
