#include "server/platform/executable_path.hpp"

#include <filesystem>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace glslayout {
namespace {

std::filesystem::path executablePath() {
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str());
#else
    // Unlike `canonical`, this still works after an upgrade has replaced the file.
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

} // namespace

std::string siblingExecutablePath(std::string_view name) {
    return executablePath().replace_filename(name).string();
}

} // namespace glslayout
