#include "server/platform/process.hpp"

#include "server/platform/child_process.hpp"
#include "server/platform/file_system.hpp"
#include "server/platform/native_path.hpp"
#include "server/platform/windows/win32.hpp"
#include "tests/server/stand_in.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {

TEST_CASE("a child that hangs dies with its parent, even if that is killed") {
    const Project project;
    const std::string mark = project.path("mark");
    // A file cannot be removed while the child holds it open.
    const auto removeMark = [&] { return DeleteFileW(nativePath(mark).c_str()) != 0; };
    {
        CompilerProcess parent(standIn());
        REQUIRE(std::holds_alternative<CompileResult>(parent.compile(order("have a child hang", mark))));
        REQUIRE(eventually([&] { return stampOfPath(mark).isFile(); }));
        CHECK_FALSE(removeMark());
    }
    CHECK(eventually(removeMark));
}

TEST_CASE("a fault in the child is given by its code") {
    const CompileJob job = order("exit", std::to_string(static_cast<int>(STATUS_ACCESS_VIOLATION)));
    CHECK(failureOf(CompilerProcess(standIn()).compile(job)).message == "glslang crashed (exception 0xC0000005)");
}

TEST_CASE("arguments reach a child as they are") {
    const Project project({{"é a.comp", "buffer B { T a; };"}, {"in c/sub/t.h", "#define T dvec3"}});
    ChildProcess child({siblingExecutablePath("glslayout"), "show", "-I", project.path("in c\\"), "--preamble",
                        R"(#include "sub\t.h")", project.path("é a.comp")});
    std::string output;
    while (const auto byte = child.read(1, std::chrono::steady_clock::now() + patience))
        output += *byte;
    CHECK_THAT(output, ContainsSubstring("dvec3 a"));
}

TEST_CASE("a process is alive until it ends, though a handle to it remains") {
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    REQUIRE(CreateProcessW(nativePath(standIn().executable).c_str(), nullptr, nullptr, nullptr, FALSE, CREATE_SUSPENDED,
                           nullptr, nullptr, &startup, &started));
    const win32::Handle process(started.hProcess);
    const win32::Handle thread(started.hThread);
    const auto id = static_cast<std::int32_t>(started.dwProcessId);
    CHECK(isProcessAlive(id));
    TerminateProcess(process.get(), 0);
    CHECK(eventually([&] { return !isProcessAlive(id); }));
}

TEST_CASE("a daemon takes no socket file and no port") {
    const Project::Run run = Project().run(GENERATE("--listen ./s.sock", "--listen 127.0.0.1:0"));
    CHECK(run.status == 2);
    CHECK_THAT(run.errors, ContainsSubstring("on Windows, only a named pipe"));
}

} // namespace glslayout::test
