#pragma once

// Between our paths, which are UTF-8 with `/` between folders, and the standard library's. Neither way throws.

#include <filesystem>
#include <string>
#include <string_view>

namespace glslayout {

std::filesystem::path nativePath(std::string_view path);
std::string portablePath(const std::filesystem::path& path);

} // namespace glslayout
