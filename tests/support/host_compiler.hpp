#pragma once

#include <string>
#include <string_view>

namespace glslayout::test {

struct HostBuild {
    bool succeeded = false;
    /// What the compiler printed.
    std::string log;
};

/// `language` is `c`, `cpp` or `rust`. The last can be missing, or too old for `offset_of!`; in a cross build, or on
/// Windows, there are none.
bool hasHostCompiler(std::string_view language);
bool hasGlm();

/// Compiles a source file with a real compiler, to the oldest standard that exports promise, with warnings as errors.
HostBuild compileHostCode(std::string_view language, std::string_view source);

class Project;

/// Builds a C program in a folder, and runs it there.
HostBuild runCProgram(const Project& folder, std::string_view source);

} // namespace glslayout::test
