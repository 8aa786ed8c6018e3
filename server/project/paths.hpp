#pragma once

// A path here is UTF-8 with `/` between folders. From `normalizePath`, it is a file's identity.

#include "server/platform/file_system.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

std::string workingDirectory();

/// False for an editor's buffer that is no file, whose path is its URI.
bool isDiskPath(std::string_view path);
/// Empty for a root: `/`, `c:` or `//host/share`.
std::string_view parentOf(std::string_view path);
std::string_view fileNameOf(std::string_view path);
/// Without its dot.
std::string_view extensionOf(std::string_view path);
std::string joinPath(std::string_view folder, std::string_view name);
bool isBelow(std::string_view path, std::string_view folder);
/// `path` from `folder` on if it lies below it, and otherwise all of it.
std::string_view relativePath(std::string_view path, std::string_view folder);
/// How many folders the way from one file to another leads up.
std::size_t stepsUp(std::string_view from, std::string_view to);
/// Puts the nearest to `from` first, where any way down counts as shorter than a way up.
void sortByDistance(std::vector<std::string>& paths, std::string_view from);

/// `*` and `?` match within a name, and `**` across folders. A pattern with no `/` matches a name at any depth, and
/// one that matches a folder matches all that is in it.
bool matchesGlob(std::string_view glob, std::string_view path);

/// By its name alone: a shader or a header of GLSL's own. Some such names are other languages' too.
bool isGlslName(std::string_view path);
/// By its name alone: a C or C++ header, which is GLSL only if a shader includes it.
bool isHostHeaderName(std::string_view path);
/// By its name alone: such a header, or a source file of C, C++ or Rust.
bool isHostFileName(std::string_view path);
/// One of those that is no header.
bool isHostSourceName(std::string_view path);
/// By its name alone: a file that may give a host compiler its flags.
bool isBuildFileName(std::string_view path);
/// The extensions of all those kinds, without their dots.
std::vector<std::string_view> sourceExtensions();

} // namespace glslayout
