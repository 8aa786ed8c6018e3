#include "server/children/compiler_process.hpp"
#include "server/children/wire.hpp"
#include "server/platform/child_setup.hpp"
#include "server/platform/system.hpp"
#include "tests/server/stand_in.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compile_job.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

using Cause = CompileFailure::Cause;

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
    const CompileResult result{.messages = {{false, 1, 2, 3, "token", "text"}, {}}, .preprocessed = "p", .spirv = "s"};
    const auto bodyOf = [](std::string_view frame) {
        return wire::readBody([&](std::size_t size) {
            const std::string bytes(frame.substr(0, size));
            frame.remove_prefix(bytes.size());
            return std::optional(bytes);
        });
    };
    const std::string body = bodyOf(wire::encode(job)).value();
    CHECK(wire::decode<CompileJob>(body) == job);
    CHECK(wire::decode<CompileResult>(bodyOf(wire::encode(result)).value()) == result);

    CHECK_FALSE(bodyOf("12345678"));
    CHECK_FALSE(wire::decode<CompileJob>(body + '\0'));
    for (std::size_t size = 0; size < body.size(); ++size)
        CHECK_FALSE(wire::decode<CompileJob>(body.substr(0, size)));
}

TEST_CASE("a crash in glslang costs one result") {
    needsGlslang();
    CompilerProcess compiler({.timeLimit = patience});
    const CompileFailure failure = failureOf(compiler.compile(crashingJob()));
    CHECK(failure.cause == Cause::Crashed);
    CHECK_THAT(failure.message, StartsWith("glslang crashed ("));
    CHECK(works(compiler));
    CHECK_FALSE(std::get<CompileResult>(compiler.compile(largeJob())).spirv.empty());
}

TEST_CASE("what glslang prints does not garble its result") {
    needsGlslang();
    CompilerProcess compiler({.timeLimit = patience});
    const CompileJob job = jobFor("#version 110\nvoid main() {}", CompileGoal::Parse,
                                  {Stage::Compute, TargetEnv::OpenGl, 110, Profile::Core});
    CHECK(std::get<CompileResult>(compiler.compile(job)).hasErrors());
    CHECK(works(compiler));
}

TEST_CASE("a child that needs too much memory is named as such") {
    needsGlslang();
    if (!canLimitMemory)
        SKIP("sanitizers rule out a memory limit");
    if (isWindows && std::getenv("WINEPREFIX")) // NOLINT(concurrency-mt-unsafe): no test sets it
        SKIP("Wine does not hold a process to its job's memory limit");
    CompilerProcess compiler({.timeLimit = patience, .memoryLimitMiB = 16});
    const CompileFailure failure = failureOf(compiler.compile(largeJob()));
    CHECK(failure.cause == Cause::MemoryLimit);
    CHECK(failure.message == "glslang passed the memory limit of 16 MiB");
}

} // namespace
} // namespace glslayout::test
