#pragma once

#include <filesystem>

namespace glslayout {

inline std::filesystem::path nativePath(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

inline std::string portablePath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace glslayout
