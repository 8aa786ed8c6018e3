#include "server/platform/file_writing.hpp"

#include "server/platform/windows/win32.hpp"

namespace glslayout {
namespace {

namespace fs = std::filesystem;

win32::Handle openFile(const fs::path& path, DWORD access, DWORD disposition) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return win32::checked(
        CreateFileW(path.c_str(), access, sharing, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

} // namespace

void createPrivateFile(const fs::path& path) {
    openFile(path, GENERIC_WRITE, CREATE_NEW);
}

void overwriteFile(const fs::path& path, std::string_view bytes) {
    const win32::Handle file = openFile(path, GENERIC_WRITE, OPEN_EXISTING);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        win32::check(WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr));
    win32::check(SetEndOfFile(file.get()));
    win32::check(FlushFileBuffers(file.get()));
}

// `ReplaceFileW` keeps neither the owner nor hard links, and can fail with the target already gone.
bool moveIntoPlace(const fs::path& /*draft*/, const fs::path& /*target*/) {
    return false;
}

} // namespace glslayout
