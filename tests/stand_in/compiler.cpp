// Takes glslang's place in a copy of the child, so that the child's tests need no glslang and can order each fault.
// A job's preamble is the order.

#include "analysis/glslang/compiler.hpp"

#include "server/children/compiler_wire.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/executable_path.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace glslayout {
namespace {

/// Makes the file, and holds it open.
[[noreturn]] void hang(const std::string& path) {
    const std::ofstream mark(path);
    for (std::atomic<unsigned> turns = 0;; ++turns) {
    }
}

void passOnToOwnChild(CompileJob job) {
    static ChildProcess child({siblingExecutablePath("stand-in-compiler"), "--memory-limit", "1000000000"});
    job.preamble = "hang";
    child.write(wire::encode(job), std::chrono::steady_clock::now() + std::chrono::minutes(2));
}

} // namespace

/// The result holds the job's text, and how many jobs this process has had.
CompileResult compile(const CompileJob& job) {
    static std::uint32_t jobCount = 0;
    const std::string& order = job.preamble;
    const std::string& text = job.files.at(0).text;
    if (order == "abort")
        std::abort();
    if (order == "exit")
        std::_Exit(std::stoi(text));
    if (order == "print") {
        std::puts(text.c_str());
        std::fflush(stdout);
    }
    if (order == "hang")
        hang(text);
    if (order == "have a child hang")
        passOnToOwnChild(job);
    return {.preprocessed = text, .spirv = std::to_string(++jobCount)};
}

std::string glslangVersion() {
    return "stand-in";
}

} // namespace glslayout
