#pragma once

// glslang behind plain values. Half-typed input can crash or hang it, so only the child process and tests link this.

#include "analysis/compilation/job.hpp"

#include <string>

namespace glslayout {

/// Runs glslang in this process, on the job's texts alone: nothing is read from disk.
CompileResult compile(const CompileJob& job);

/// The version of the linked library, such as `16.6.0`.
std::string glslangVersion();

} // namespace glslayout
