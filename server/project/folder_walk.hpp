#pragma once

#include "server/project/file_source.hpp"

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace glslayout {

/// Folders and files that one walk looks at before it stops.
constexpr std::size_t walkEntryLimit = 1'000'000;

using PathFilter = std::function<bool(const std::string& path)>;

/// The folders directly in one, sorted.
std::vector<std::string> foldersIn(const std::string& folder);

/// The regular files below `root`, sorted. It leaves out hidden folders such as version control's,
/// nested build trees and whatever `isExcluded`, and enters a folder once however many links lead to it.
/// `unreadable` gets the folders that cannot be listed, and the shaders that are no regular files, such as broken
/// links.
std::vector<std::string> walkFolder(const FileSource& source, const std::string& root, const PathFilter& isExcluded,
                                    const std::stop_token& stop = {}, std::vector<std::string>* unreadable = nullptr);

} // namespace glslayout
