#include "tests/support/host_compiler.hpp"

#include "analysis/support/format.hpp"
#include "tests/support/project.hpp"

#include <cstdlib>

namespace glslayout::test {
namespace {

std::string commandFor(std::string_view language) {
    constexpr std::string_view flags = "-Wall -Wextra -Wpedantic -Werror -fsyntax-only";
    if (language == "rust")
        return "'" GLSLAYOUT_RUSTC "' --edition 2021 --crate-type lib --emit metadata -D warnings";
    if (language == "c")
        return format("'{}' -x c -std=c11 {}", GLSLAYOUT_CC, flags);
    return format("'{}' -x c++ -std=c++11 {} {}", GLSLAYOUT_CXX, flags,
                  hasGlm() ? "-idirafter '" GLSLAYOUT_GLM "'" : "");
}

} // namespace

bool hasHostCompiler(std::string_view language) {
    if (language != "rust" || !GLSLAYOUT_RUNS_COMPILERS)
        return GLSLAYOUT_RUNS_COMPILERS;
    static const bool hasRust = compileHostCode("rust", "pub use core::mem::offset_of;").succeeded;
    return hasRust;
}

bool hasGlm() {
    return sizeof(GLSLAYOUT_GLM) > 1;
}

HostBuild compileHostCode(std::string_view language, std::string_view source) {
    const Project folder(Files{{"source", std::string(source)}});
    const std::string command = format("cd '{}' && {} source >log 2>&1", folder.root(), commandFor(language));
    const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor): all of it is ours
    return {status == 0, folder.read("log")};
}

HostBuild runCProgram(const Project& folder, std::string_view source) {
    folder.write("program.c", source);
    const int status = folder.shell("('" GLSLAYOUT_CC "' -std=c11 -o program program.c && ./program) >log 2>&1");
    return {status == 0, folder.read("log")};
}

} // namespace glslayout::test
