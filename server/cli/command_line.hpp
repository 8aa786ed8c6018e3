#pragma once

namespace glslayout {

/// Reads the arguments of `main` and runs the command that they name. Returns the exit status.
int runCommandLine(int argumentCount, const char* const* arguments);

} // namespace glslayout
