#include "analysis/support/format.hpp"
#include "server/children/wire.hpp"
#include "server/platform/child_process.hpp"
#include "tests/server/stand_in.hpp"

#include <filesystem>
#include <fstream>
#include <future>

#include <poll.h>
#include <unistd.h>

namespace glslayout::test {
namespace {

/// A shell script that stands in for the child.
class MockChild {
public:
    explicit MockChild(std::string_view script) {
        std::ofstream(path_) << "#!/bin/sh\n" << script << '\n';
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
    }
    ~MockChild() { std::filesystem::remove(path_); }

    const std::string& path() const { return path_; }

private:
    std::string path_ = siblingExecutablePath(format("mock child {}", ::getpid()));
};

bool works(CompilerProcess& compiler) {
    return std::holds_alternative<CompileResult>(compiler.compile(order("")));
}

} // namespace

TEST_CASE("a child that exits early or talks nonsense is a crash, and raises no signal here") {
    const MockChild mock(GENERATE("exit 7", "echo this is no result; exec cat >/dev/null"));
    CompilerProcess compiler({.executable = mock.path(), .timeLimit = patience});
    CHECK(failureOf(compiler.compile(order("", std::string(4'000'000, ' ')))).cause == CompileFailure::Cause::Crashed);
}

TEST_CASE("a child that gives no version is described by what went wrong") {
    const MockChild mock("exit 7");
    CHECK(CompilerProcess({.executable = mock.path(), .timeLimit = patience}).describe() ==
          "the compiler gave no version (exit status 7)");
}

TEST_CASE("threads with a compiler each leak no descriptors") {
    const auto countDescriptors = [] { return std::distance(std::filesystem::directory_iterator("/dev/fd"), {}); };
    const auto crashAndRecover = [] {
        CompilerProcess compiler(standIn());
        return std::holds_alternative<CompileFailure>(compiler.compile(order("abort"))) && works(compiler);
    };
    const auto before = countDescriptors();
    auto other = std::async(std::launch::async, crashAndRecover);
    CHECK(crashAndRecover());
    CHECK(other.get());
    CHECK(countDescriptors() == before);
}

TEST_CASE("the child keeps none of its parent's descriptors") {
    int ends[2];
    REQUIRE(::pipe(ends) == 0);
    CompilerProcess compiler(standIn());
    CHECK(works(compiler));
    ::close(ends[1]);
    pollfd reader{.fd = ends[0], .events = POLLIN};
    CHECK(::poll(&reader, 1, 0) == 1);
    ::close(ends[0]);
}

TEST_CASE("the child exits when its parent goes, even while it hangs") {
    ChildProcess child({standIn().executable, "--memory-limit", "1000000000"});
    REQUIRE(child.write(wire::encode(order("hang")), std::chrono::steady_clock::now() + patience));
    child.hangUp();
    CHECK(eventually([&] { return !child.isRunning(); }));
    CHECK(child.stop().status == EXIT_FAILURE);
}

} // namespace glslayout::test
