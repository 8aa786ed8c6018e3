#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// Whether a word lies in a branch that needs `__cplusplus`, and so is read by no shader under any defines.
bool isInHostBranch(const SourceFile& file, const Token& word);

} // namespace glslayout
