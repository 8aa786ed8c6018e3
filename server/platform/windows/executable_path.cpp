#include "server/platform/executable_path.hpp"

#include "server/platform/file_system.hpp"
#include "server/platform/windows/win32.hpp"

namespace glslayout {

std::string siblingExecutablePath(std::string_view name) {
    const std::string own =
        win32::textFrom([](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
    win32::check(!own.empty());
    return normalizePath("../" + std::string(name) + ".exe", realPath(normalizePath(own, "")));
}

} // namespace glslayout
