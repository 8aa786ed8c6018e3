#include "analysis/support/format.hpp"
#include "server/children/wire.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/file_system.hpp"
#include "tests/server/stand_in.hpp"
#include "tests/support/project.hpp"

#include <future>

namespace glslayout::test {
namespace {

using namespace std::chrono_literals;
using Cause = CompileFailure::Cause;

/// More than a pipe holds, with every byte that a stream in text mode would change.
std::string manyBytes() {
    std::string bytes;
    while (bytes.size() < 4'000'000)
        bytes.append("\n\r\n\x1a\xff").push_back('\0');
    return bytes;
}

/// How many jobs the child has had, once it has done one more.
int countJobs(CompilerProcess& compiler, const CompileJob& job = order("")) {
    return std::stoi(std::get<CompileResult>(compiler.compile(job)).spirv);
}

} // namespace

TEST_CASE("one child serves job after job, also when the thread that started it has ended") {
    CompilerProcess compiler(standIn());
    CHECK(std::async(std::launch::async, [&] { return countJobs(compiler); }).get() == 1);
    CHECK((std::get<CompileResult>(compiler.compile(order("", manyBytes()))).preprocessed == manyBytes()));
    CHECK(countJobs(compiler, order("print", "no part of the result")) == 3);
}

TEST_CASE("a child that ends costs one result, which says how it ended") {
    CompilerProcess compiler(standIn());
    CHECK(failureOf(compiler.compile(order("exit", "7"))).message == "glslang crashed (exit status 7)");
    CHECK(failureOf(compiler.compile(order("abort"))).cause == Cause::Crashed);
    CHECK(failureOf(compiler.compile(order("exit", std::to_string(wire::outOfMemoryStatus)))).cause ==
          Cause::MemoryLimit);
    CHECK(countJobs(compiler) == 1);
}

TEST_CASE("a child without its library says what to do") {
    const CompileJob job = order("exit", std::to_string(wire::noLibraryStatus));
    const CompileFailure failure = failureOf(CompilerProcess(standIn()).compile(job));
    CHECK(failure.cause == Cause::NotStarted);
    CHECK(failure.message == "glslang could not be loaded: install glslayout again");
}

TEST_CASE("a child that hangs passes the time limit") {
    const CompileFailure failure = failureOf(CompilerProcess(standIn(50ms)).compile(order("hang")));
    CHECK(failure.cause == Cause::TimeLimit);
    CHECK(failure.message == "glslang passed the time limit of 0.05 s");
}

TEST_CASE("a write to a child that does not read passes its deadline") {
    ChildProcess child({standIn().executable, "--memory-limit", "1000000000"});
    CHECK_FALSE(child.write(wire::encode(order("hang")) + manyBytes(), std::chrono::steady_clock::now() + 50ms));
    CHECK(child.timedOut());
}

TEST_CASE("aborting ends the running job and refuses later ones") {
    const Project project;
    CompilerProcess compiler(standIn(1h));
    auto running =
        std::async(std::launch::async, [&] { return compiler.compile(order("hang", project.path("mark"))); });
    CHECK(eventually([&] { return stampOfPath(project.path("mark")).isFile(); }));
    compiler.abort();
    CHECK(failureOf(running.get()).cause == Cause::Aborted);
    CHECK(failureOf(compiler.compile(order(""))).cause == Cause::Aborted);
}

TEST_CASE("an idle child exits when its input ends") {
    ChildProcess child({standIn().executable, "--memory-limit", "1000000000"});
    CHECK(child.isRunning());
    child.hangUp();
    CHECK(eventually([&] { return !child.isRunning(); }));
    CHECK(child.stop().status == EXIT_SUCCESS);
}

TEST_CASE("a child is described by its version") {
    CHECK_THAT(CompilerProcess(standIn()).describe(),
               StartsWith("glslayout-compiler ") && EndsWith(" (glslang stand-in)"));
}

TEST_CASE("a missing child is named") {
    const std::string path = siblingExecutablePath("no-such-compiler");
    const CompileFailure failure = failureOf(CompilerProcess({.executable = path}).compile(order("")));
    CHECK(failure.cause == Cause::NotStarted);
    const std::error_code noSuchFile(ENOENT, std::system_category()); // Windows has the same number for it.
    CHECK(failure.message == format("the compiler {} could not be started: {}", path, noSuchFile.message()));
    CHECK(CompilerProcess({.executable = path}).describe() == failure.message);
}

} // namespace glslayout::test
