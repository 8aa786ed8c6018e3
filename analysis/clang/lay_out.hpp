#pragma once

#include "analysis/twins/clang_job.hpp"

namespace glslayout {

/// Parses the job's file with libclang, in this process. `resourceFolder` holds Clang's own `include/stddef.h`. If it
/// is empty, libclang looks beside itself.
ClangResult layOutWithClang(const ClangJob& job, const std::string& resourceFolder);

/// Such as "clang version 22.1.0".
std::string clangVersion();

} // namespace glslayout
