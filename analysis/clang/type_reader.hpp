#pragma once

#include "analysis/clang/doubts.hpp"

namespace glslayout::clang {

/// Adds a struct and the types within it to `types`, unless its layout is in doubt.
ClangStruct readStruct(CXCursor record, Doubts& doubts, std::vector<ClangType>& types);

} // namespace glslayout::clang
