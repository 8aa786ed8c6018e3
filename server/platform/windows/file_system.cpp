#include "server/platform/file_system.hpp"

#include "analysis/support/text.hpp"
#include "server/platform/native_path.hpp"
#include "server/platform/windows/win32.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace glslayout {
namespace {

bool hasDrive(std::string_view path) {
    return path.size() >= 2 && path[1] == ':';
}

/// Such as `//./CON`, which is also what the name `CON` means in any folder.
bool isDevice(std::string_view path) {
    return path.starts_with("//./");
}

/// `c:` or `//host/share`; empty if the path has neither.
std::string_view rootOf(std::string_view path) {
    if (!path.starts_with("//"))
        return path.substr(0, hasDrive(path) ? 2 : 0);
    const std::size_t endOfHost = std::min(path.find('/', 2), path.size());
    return path.substr(0, path.find('/', endOfHost + 1));
}

std::wstring toWindows(std::string_view path) {
    std::wstring native = win32::widen(path);
    std::ranges::replace(native, L'/', L'\\');
    // Alone, `c:` would be the working directory on that drive.
    if (!path.empty() && path == rootOf(path))
        native += L'\\';
    return native;
}

/// Also drops the `\\?\` by which a path asks not to be parsed.
std::string fromWindows(std::string_view native) {
    std::string path = withPortableSeparators(native);
    if (path.starts_with("//?/UNC/"))
        path.erase(2, 6);
    else if (path.starts_with("//?/") && hasDrive(path.substr(4)))
        path.erase(0, 4);
    return path;
}

/// Follows links. It asks for no access, so no other program's lock is in its way, nor it in theirs.
win32::Handle openToInspect(const std::string& path) {
    constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return win32::own(
        CreateFileW(toWindows(path).c_str(), 0, shareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// The last name of a path, in the disk's case and its long form.
std::optional<std::string> findName(const std::string& path) {
    // The search would take these for wildcards. No name holds them.
    if (path.find_first_of("*?<>\"") != std::string::npos)
        return std::nullopt;
    WIN32_FIND_DATAW found;
    const HANDLE search =
        FindFirstFileExW(toWindows(path).c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE)
        return std::nullopt;
    FindClose(search);
    return win32::narrow(found.cFileName);
}

/// An answer is kept, which spares each edit the search, and lets an open file keep its path when it is renamed.
std::optional<std::string> nameOnDisk(const std::string& path) {
    static std::mutex mutex;
    static std::unordered_map<std::string, std::string> names;
    {
        const std::scoped_lock lock(mutex);
        if (const auto known = names.find(path); known != names.end())
            return known->second;
    }
    const std::optional<std::string> name = findName(path);
    const std::scoped_lock lock(mutex);
    return name ? names.emplace(path, *name).first->second : name;
}

std::string spelledAsOnDisk(std::string_view path) {
    const std::string_view root = rootOf(path);
    std::string spelled = comparablePath(root);
    bool exists = !isDevice(path);
    forEachPart(path.substr(root.size()), '/', [&](std::string_view given) {
        spelled += '/';
        const std::optional<std::string> name = exists ? nameOnDisk(spelled + std::string(given)) : std::nullopt;
        exists = name.has_value();
        spelled += name ? *name : given;
    });
    return spelled;
}

std::string join(const std::string& base, const std::string& path) {
    if (base.empty() || !rootOf(path).empty())
        return path;
    return path.starts_with('/') ? std::string(rootOf(base)) + path : base + '/' + path;
}

std::uint64_t joinHalves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

} // namespace

std::filesystem::path nativePath(std::string_view path) {
    return toWindows(path);
}

std::string portablePath(const std::filesystem::path& path) {
    return fromWindows(win32::narrow(path.native()));
}

FileStamp stampOfPath(const std::string& path) {
    if (isDevice(path))
        return {FileStamp::Kind::Special};
    const win32::Handle file = openToInspect(path);
    BY_HANDLE_FILE_INFORMATION about;
    if (!file || !GetFileInformationByHandle(file.get(), &about))
        return {};
    if (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return {FileStamp::Kind::Folder};
    const FILETIME& written = about.ftLastWriteTime;
    return {FileStamp::Kind::Regular,
            static_cast<std::int64_t>(joinHalves(written.dwHighDateTime, written.dwLowDateTime)),
            joinHalves(about.nFileSizeHigh, about.nFileSizeLow)};
}

std::string normalizePath(std::string_view path, std::string_view base) {
    const std::wstring joined = toWindows(join(fromWindows(base), fromWindows(path)));
    return spelledAsOnDisk(fromWindows(win32::textFrom(
        [&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(joined.c_str(), size, buffer, nullptr); })));
}

std::string realPath(const std::string& path) {
    if (isDevice(path))
        return path;
    if (const win32::Handle file = openToInspect(path)) {
        const std::string real = win32::textFrom(
            [&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(file.get(), buffer, size, 0); });
        // Some drivers, such as those of RAM disks, cannot tell.
        return real.empty() ? path : normalizePath(real, "");
    }
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos || path == rootOf(path))
        return path;
    return realPath(path.substr(0, slash)) + path.substr(slash);
}

std::string withPortableSeparators(std::string_view path) {
    std::string portable(path);
    std::ranges::replace(portable, '\\', '/');
    return portable;
}

std::string comparablePath(std::string_view path) {
    std::wstring text = win32::widen(withPortableSeparators(path));
    const int size = static_cast<int>(text.size());
    LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, text.data(), size, text.data(), size, nullptr, nullptr, 0);
    return win32::narrow(text);
}

} // namespace glslayout
