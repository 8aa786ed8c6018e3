#include "server/platform/file_system.hpp"

#include "server/platform/native_path.hpp"

namespace glslayout {

namespace fs = std::filesystem;

fs::path nativePath(std::string_view path) {
    return path;
}

std::string portablePath(const fs::path& path) {
    return path.generic_string();
}

FileStamp stampOfPath(const std::string& path) {
    std::error_code error;
    const fs::path native = path;
    const fs::file_status status = fs::status(native, error);
    if (!fs::exists(status))
        return {};
    if (!fs::is_regular_file(status))
        return {fs::is_directory(status) ? FileStamp::Kind::Folder : FileStamp::Kind::Special};
    // libc++ counts in 128 bits. The low ones tell versions apart just as well.
    const auto time = static_cast<std::int64_t>(fs::last_write_time(native, error).time_since_epoch().count());
    return {FileStamp::Kind::Regular, time, fs::file_size(native, error)};
}

std::string normalizePath(std::string_view path, std::string_view base) {
    std::string normal = portablePath((fs::path(base) / path).lexically_normal());
    if (normal.size() > 1 && normal.ends_with('/'))
        normal.pop_back();
    return normal;
}

std::string realPath(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    return error ? path : real.string();
}

std::string withPortableSeparators(std::string_view path) {
    return std::string(path);
}

std::string comparablePath(std::string_view path) {
    return std::string(path);
}

} // namespace glslayout
