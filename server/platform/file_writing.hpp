#pragma once

// The steps of replacing a user's file. Those that return nothing throw `std::system_error`.

#include <filesystem>
#include <string_view>

namespace glslayout {

/// Makes an empty file where there is none. On POSIX, only its owner can read it.
void createPrivateFile(const std::filesystem::path& path);

/// Writes over an existing file from its start, cuts off the rest, and returns once the bytes are on the disk.
void overwriteFile(const std::filesystem::path& path, std::string_view bytes);

/// Gives `draft` the owner, permissions and extended attributes of `target`, and then its place, in one step.
/// False, with both left where they are, if that would lose any of those or split a hard link.
bool moveIntoPlace(const std::filesystem::path& draft, const std::filesystem::path& target);

} // namespace glslayout
