#include "analysis/support/format.hpp"
#include "server/children/clang_process.hpp"
#include "server/platform/executable_path.hpp"
#include "server/platform/native_path.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

/// Folders with a stand-in for libclang, and none of this machine's own.
class Machine {
public:
    explicit Machine(std::initializer_list<std::string_view> folders) {
        if (!hasLibclang())
            SKIP("this build has no libclang");
        const auto standIn = nativePath(siblingExecutablePath("glslayout")).replace_filename("stand-in-libclang.dll");
        for (const std::string_view folder : folders) {
            const std::filesystem::path place = nativePath(project.path(folder));
            std::filesystem::create_directories(place);
            std::filesystem::copy_file(standIn, place / "libclang.dll");
        }
    }

    /// What a program prints. `%CD%` in the variables stands for the project's folder.
    std::string run(std::string_view program, std::string_view arguments, std::string_view variables = {}) const {
        project.write("run.bat", format("@echo off\r\nset ProgramW6432=%CD%\\Programs\r\nset LIBCLANG_PATH=\r\n"
                                        "set PATH=.\r\n{}\r\n\"{}\" {} >output 2>&1\r\n",
                                        variables, nativePath(siblingExecutablePath(program)).string(), arguments));
        project.shell(R"(.\run.bat)");
        return project.read("output");
    }
    std::string loaded(std::string_view variables = {}) const { return run("glslayout-clang", "--version", variables); }

    const Project project;
};

} // namespace

TEST_CASE("libclang is taken from where the user says, from LLVM, from Visual Studio or from PATH") {
    constexpr std::string_view studio = "Programs/Microsoft Visual Studio/2022/Community/VC/Tools/Llvm/x64/bin";
    CHECK_THAT(Machine({"my llvm", "Programs/LLVM/bin"}).loaded(R"(set LIBCLANG_PATH=%CD%\my llvm\)"),
               ContainsSubstring(R"(\my llvm\libclang.dll)"));
    CHECK_THAT(Machine({studio, "Programs/LLVM/bin"}).loaded(), ContainsSubstring(R"(\LLVM\bin\libclang.dll)"));
    CHECK_THAT(Machine({studio, "tools"}).loaded(R"(set PATH=%CD%\tools)"), ContainsSubstring(R"(\x64\bin\libclang)"));

    const Machine machine({"tools"});
    machine.project.write("broken/libclang.dll", "no library");
    CHECK_THAT(machine.loaded(R"(set PATH=%CD%\broken;;%CD%\tools)"), ContainsSubstring(R"(\tools\libclang.dll)"));
}

TEST_CASE("a libclang in the workspace is not run, and the user is told how to get one") {
    const Machine machine({"."});
    CHECK(machine.loaded().empty());
    machine.project.write("a.comp", "#version 460\nlayout(binding = 0) buffer Lamp { float glow; vec3 place; };\n"
                                    "void main() { glow = place.x; }");
    machine.project.write("lamp.h", "struct Lamp { float glow; float place[3]; };");
    CHECK_THAT(machine.run("glslayout", "check ."),
               ContainsSubstring("not checked: libclang could not be loaded: install LLVM"));
}

} // namespace glslayout::test
