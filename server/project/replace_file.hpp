#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// Gives the file on disk that `original` was read from a new text, all at once or not at all. It keeps its mode and
/// its byte-order mark, and a symbolic link to it stays one. Returns why it was left as it is, or else nothing.
std::string replaceFile(const SourceFile& original, std::string_view text);

} // namespace glslayout
