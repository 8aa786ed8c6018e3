#include "server/platform/executable_path.hpp"
#include "tests/server/host_project.hpp"
#include "tests/support/host_compiler.hpp"

#include <filesystem>

namespace glslayout::test {

TEST_CASE("check fails where libclang does not start, unless host structs are not wanted") {
    needLibclang();
    if (!hasHostCompiler("c"))
        SKIP("a copy of a cross-built program may not run");
    const Project programs;
    std::filesystem::copy_file(siblingExecutablePath("glslayout"), programs.path("glslayout"));
    const Project project(
        {{"a.frag",
          fragmentShader("layout(binding = 0) uniform Sway { float gust; float lean; float bend; };", "gust")},
         {"sway.hpp", "struct Sway { float gust; float lean; float bend; };"},
         {"glslayout.json", R"({"rules": {"glslang": "off"}})"}});
    const std::string check = format("'{}' check . >log 2>&1", programs.path("glslayout"));
    CHECK(project.run("check .").status == 0);
    CHECK(project.shell(check) == 2);
    CHECK_THAT(project.read("log"), ContainsSubstring("the host structs are not checked"));
    project.write("glslayout.json", R"({"rules": {"glslang": "off", "host-mismatch": "off"}})");
    CHECK(project.shell(check) == 0);
}

} // namespace glslayout::test
