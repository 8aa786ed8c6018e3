#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// Gives the file on disk that `original` was read from a new text, whole or not at all. It keeps its byte-order mark,
/// owner, permissions, extended attributes and links. Returns why it was left as it is, or else nothing.
std::string replaceFile(const SourceFile& original, std::string_view text);

} // namespace glslayout
