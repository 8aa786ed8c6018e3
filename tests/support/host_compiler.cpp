#include "tests/support/host_compiler.hpp"

#include "analysis/support/format.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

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
    if (language != "rust")
        return true;
    static const bool hasRust = compileHostCode("rust", "pub use core::mem::offset_of;").succeeded;
    return hasRust;
}

bool hasGlm() {
    return sizeof(GLSLAYOUT_GLM) > 1;
}

HostBuild compileHostCode(std::string_view language, std::string_view source) {
    const auto folder = std::filesystem::temp_directory_path() / format("glslayout-host-{}", std::random_device()());
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "source") << source;
    const std::string command = format("cd '{}' && {} source >log 2>&1", folder.string(), commandFor(language));
    const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor): all of it is ours
    std::ostringstream log;
    log << std::ifstream(folder / "log").rdbuf();
    std::filesystem::remove_all(folder);
    return {status == 0, log.str()};
}

} // namespace glslayout::test
