#include "analysis/support/format.hpp"
#include "server/compiler/compiler_process.hpp"
#include "server/compiler/wire.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/child_setup.hpp"
#include "server/platform/executable_path.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compile_job.hpp"

#include <filesystem>
#include <fstream>
#include <future>
#include <thread>

#include <poll.h>
#include <unistd.h>

namespace glslayout {
namespace {

using namespace std::chrono_literals;
using Cause = CompileFailure::Cause;

/// Longer than any test takes on a loaded machine.
constexpr auto patience = 120s;

/// A shell script that stands in for the child.
class MockChild {
public:
    explicit MockChild(std::string_view script) {
        std::ofstream(path_) << "#!/bin/sh\n" << script << '\n';
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
    }
    ~MockChild() {
        std::filesystem::remove(path_);
        std::filesystem::remove(path_ + ".mark");
    }

    const std::string& path() const { return path_; }
    /// Whether the script has made `"$0.mark"`.
    bool hasMarked() const { return std::filesystem::exists(path_ + ".mark"); }

private:
    std::string path_ = siblingExecutablePath(format("mock child {}", ::getpid()));
};

bool eventually(auto condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition() && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(1ms);
    return condition();
}

CompileFailure failureOf(const CompileOutcome& outcome) {
    REQUIRE(std::holds_alternative<CompileFailure>(outcome));
    return std::get<CompileFailure>(outcome);
}

/// Whether a job with an error in it gets that error back.
bool works(CompilerProcess& compiler) {
    const CompileOutcome outcome = compiler.compile(jobFor("float a = nope;"));
    const auto* result = std::get_if<CompileResult>(&outcome);
    return result != nullptr && result->messages.size() == 1 && result->messages[0].token == "nope";
}

CompileJob crashingJob() {
    return jobFor(R"(#version 320 es
        #extension GL_EXT_buffer_reference2 : require
        layout(buffer_reference) buffer Ref { int value; };
        void main() { Ref ref; ref = ref + 1; })");
}

/// More than a socket holds.
CompileJob largeJob() {
    return jobFor(std::string(4'000'000, ' ') + "void main() {}", CompileGoal::Spirv);
}

TEST_CASE("jobs and results cross the wire unchanged") {
    const CompileJob job{.target = {Stage::Mesh, TargetEnv::Vulkan12, 320, Profile::Es},
                         .goal = CompileGoal::Link,
                         .preamble = "#define A",
                         .files = {{std::string("a\0\xff", 3), false}, {"", true}},
                         .includes = {{0, "é.h", 1}}};
    const CompileResult result{.messages = {{false, 1, 2, 3, "token", "text"}, {}}, .preprocessed = "p", .spirv = {7}};
    const std::string frame = wire::encode(job);
    const std::string body = frame.substr(wire::headerSize);
    CHECK(wire::decodeBodySize(frame.substr(0, wire::headerSize)) == body.size());
    CHECK(wire::decodeJob(body) == job);
    CHECK(wire::decodeResult(wire::encode(result).substr(wire::headerSize)) == result);

    CHECK_FALSE(wire::decodeBodySize("12345678"));
    CHECK_FALSE(wire::decodeJob(body + '\0'));
    for (std::size_t size = 0; size < body.size(); ++size)
        CHECK_FALSE(wire::decodeJob(body.substr(0, size)));
}

TEST_CASE("one child serves job after job, also when the thread that started it has ended") {
    const MockChild mock(R"(mkdir "$0.mark" && exec "${0%/*}/glslayout-compiler" "$@")");
    CompilerProcess compiler({.executable = mock.path(), .timeLimit = patience});
    CHECK(std::async(std::launch::async, [&] { return works(compiler); }).get());
    CHECK_FALSE(std::get<CompileResult>(compiler.compile(largeJob())).spirv.empty());
    CHECK(works(compiler));
}

TEST_CASE("a crash in glslang costs one result") {
    CompilerProcess compiler({.timeLimit = patience});
    const CompileFailure failure = failureOf(compiler.compile(crashingJob()));
    CHECK(failure.cause == Cause::Crashed);
    CHECK_THAT(failure.message, StartsWith("glslang crashed ("));
    CHECK(works(compiler));
}

TEST_CASE("what glslang prints does not garble its result") {
    CompilerProcess compiler({.timeLimit = patience});
    const CompileJob job = jobFor("#version 110\nvoid main() {}", CompileGoal::Parse,
                                  {Stage::Compute, TargetEnv::OpenGl, 110, Profile::Core});
    CHECK(std::get<CompileResult>(compiler.compile(job)).hasErrors());
    CHECK(works(compiler));
}

TEST_CASE("a child that hangs passes the time limit, whether or not it took the job") {
    const MockChild mock("exec sleep 600");
    CompilerProcess compiler({.executable = mock.path(), .timeLimit = 50ms});
    for (const CompileJob& job : {jobFor(""), largeJob()}) {
        const CompileFailure failure = failureOf(compiler.compile(job));
        CHECK(failure.cause == Cause::TimeLimit);
        CHECK(failure.message == "glslang passed the time limit of 0.05 s");
    }
}

TEST_CASE("a child that needs too much memory is named as such") {
    if (!canLimitMemory)
        SKIP("sanitizers rule out a memory limit");
    CompilerProcess compiler({.timeLimit = patience, .memoryLimitMiB = 16});
    const CompileFailure failure = failureOf(compiler.compile(largeJob()));
    CHECK(failure.cause == Cause::MemoryLimit);
    CHECK(failure.message == "glslang passed the memory limit of 16 MiB");
}

TEST_CASE("a child that exits early or talks nonsense is a crash, and raises no signal here") {
    const MockChild mock(GENERATE("exit 7", "echo this is no result; exec cat >/dev/null"));
    CompilerProcess compiler({.executable = mock.path(), .timeLimit = patience});
    CHECK(failureOf(compiler.compile(largeJob())).cause == Cause::Crashed);
}

TEST_CASE("a missing child is named") {
    const std::string path = siblingExecutablePath("no-such-compiler");
    const CompileFailure failure = failureOf(CompilerProcess({.executable = path}).compile(jobFor("")));
    CHECK(failure.cause == Cause::NotStarted);
    CHECK(failure.message == "the compiler " + path + " could not be started: No such file or directory");
}

TEST_CASE("a child that gives no version is described by what went wrong") {
    const MockChild mock("exit 7");
    CHECK(describeCompiler({.executable = mock.path(), .timeLimit = patience}) ==
          "the compiler gave no version (exit status 7)");
    CHECK(describeCompiler({.executable = mock.path() + " missing"}).find("could not be started") != std::string::npos);
}

TEST_CASE("aborting ends the running job and refuses later ones") {
    const MockChild mock(R"(touch "$0.mark"; exec sleep 600)");
    CompilerProcess compiler({.executable = mock.path(), .timeLimit = 1h});
    auto running = std::async(std::launch::async, [&] { return compiler.compile(jobFor("")); });
    CHECK(eventually([&] { return mock.hasMarked(); }));
    compiler.abort();
    CHECK(failureOf(running.get()).cause == Cause::Aborted);
    CHECK(failureOf(compiler.compile(jobFor(""))).cause == Cause::Aborted);
}

TEST_CASE("threads with a compiler each leak no descriptors") {
    const auto countDescriptors = [] { return std::distance(std::filesystem::directory_iterator("/dev/fd"), {}); };
    const auto crashAndRecover = [] {
        CompilerProcess compiler({.timeLimit = patience});
        return std::holds_alternative<CompileFailure>(compiler.compile(crashingJob())) && works(compiler);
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
    CompilerProcess compiler({.timeLimit = patience});
    CHECK(works(compiler));
    ::close(ends[1]);
    pollfd reader{.fd = ends[0], .events = POLLIN};
    CHECK(::poll(&reader, 1, 0) == 1);
    ::close(ends[0]);
}

TEST_CASE("the child exits when its parent goes, even while glslang hangs") {
    ChildProcess child({siblingExecutablePath("glslayout-compiler"), "--memory-limit", "1000000000"});
    const bool hangs = GENERATE(false, true);
    if (hangs)
        REQUIRE(child.write(wire::encode(hangingJob()), std::chrono::steady_clock::now() + patience));
    child.hangUp();
    CHECK(eventually([&] { return !child.isRunning(); }));
    CHECK(child.stop().status == (hangs ? EXIT_FAILURE : EXIT_SUCCESS));
}

} // namespace
} // namespace glslayout
