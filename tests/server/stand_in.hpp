#pragma once

// For tests of the child, with tests/stand_in in glslang's place.

#include "server/children/compiler_process.hpp"
#include "server/platform/executable_path.hpp"
#include "tests/support/catch.hpp"

#include <thread>

namespace glslayout::test {

/// Longer than any test takes on a loaded machine.
constexpr std::chrono::seconds patience{120};

inline ChildOptions standIn(std::chrono::milliseconds timeLimit = patience) {
    return {.executable = siblingExecutablePath("stand-in-compiler"), .timeLimit = timeLimit};
}

inline CompileJob order(std::string what, std::string text = {}) {
    return {.preamble = std::move(what), .files = {{.text = std::move(text)}}};
}

inline CompileFailure failureOf(const CompileOutcome& outcome) {
    REQUIRE(std::holds_alternative<CompileFailure>(outcome));
    return std::get<CompileFailure>(outcome);
}

bool eventually(auto condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

} // namespace glslayout::test
