#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

#include <filesystem>

namespace glslayout::test {
namespace {

const Files swarm{
    {"a.comp", "#version 460\n#include \"my motes$#.glsl\"\nlayout(binding = 0) buffer Swarm { Mote motes[]; };\n"
               "layout(push_constant) uniform Step { float deltaTime; };\nvoid main() {}\n"},
    {"my motes$#.glsl", "struct Mote { vec3 at; };\n"},
    {"glslayout.json", "{}"},
};

} // namespace

TEST_CASE("export writes a file only when its text changes") {
    const Project project(swarm);
    const std::string command = "export --lang cpp a.comp -o out/a.hpp";
    REQUIRE(project.run(command).status == 0);
    CHECK(project.read("out/a.hpp") == project.run("export --lang cpp a.comp").output);

    const std::filesystem::path header = project.path("out/a.hpp");
    const auto longAgo = last_write_time(header) - std::chrono::hours(1);
    last_write_time(header, longAgo);
    project.write("my motes$#.glsl", "\xEF\xBB\xBF// Only a comment is new.\r\nstruct Mote { vec3 at; };\r\n");
    REQUIRE(project.run(command).status == 0);
    CHECK((last_write_time(header) == longAgo));

    project.write("my motes$#.glsl", "struct Mote { vec3 to; };\n");
    REQUIRE(project.run(command).status == 0);
    CHECK_THAT(project.read("out/a.hpp"), ContainsSubstring("float to[3]"));
}

TEST_CASE("the depfile lists the settings, the shader and its includes") {
    const Project project(swarm);
    REQUIRE(project.run("export --lang c a.comp -o a.h --depfile a.d").status == 0);
    CHECK_THAT(project.read("a.d"), StartsWith("a.h: \\\n") && ContainsSubstring("/glslayout.json \\\n") &&
                                        ContainsSubstring("/a.comp \\\n") && EndsWith("/my\\ motes$$\\#.glsl\n"));
}

TEST_CASE("a refused export has status 2 and writes nothing") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"--lang c a.comp -DMote=Missing[N]", "is unknown"},
        {"--lang c a.comp Nope", "a.comp: there is no block or struct `Nope`"},
        {"--lang c a.comp Step=Mine", "only for assertions"},
        {"--lang c --assert a.comp Stepp=Mine", "`Stepp` is not among what is checked"},
        {"--lang c --library a.comp", "C has no vector library"},
        {"--lang rust --namespace gpu a.comp", "Rust has no namespaces"},
        {"--lang go a.comp", "--lang"},
        {"--lang c .", "takes one file"},
    }));
    const Project project(swarm);
    const Project::Run run = project.run("export -o out/a.h --depfile out/a.d " + arguments);
    CHECK(run.status == 2);
    CHECK_THAT(run.errors, ContainsSubstring(cause));
    CHECK_FALSE(std::filesystem::exists(project.path("out")));
}

TEST_CASE("export does not overwrite what it reads, and says when it cannot write") {
    const Project project(swarm);
    CHECK(project.run("export --lang c a.comp -o ./a.comp").status == 2);
    CHECK(project.read("a.comp") == swarm.at("a.comp"));
    CHECK_THAT(project.run("export --lang c a.comp -o a.comp/a.h").errors,
               ContainsSubstring("cannot write a.comp/a.h"));
}

TEST_CASE("a pair chooses its type, and a member's pair chooses nothing") {
    const Project project(swarm);
    CHECK_THAT(project.run("export --lang rust --assert a.comp Step=Push").output,
               ContainsSubstring("offset_of!(Push, delta_time)") && !ContainsSubstring("Mote"));
    CHECK_THAT(project.run("export --lang rust --assert a.comp Step.deltaTime=dt").output,
               ContainsSubstring("offset_of!(Step, dt)") && ContainsSubstring("size_of::<Mote>() == 16"));
}

TEST_CASE("a header exports its own structs, as a shader that includes it lays them out") {
    CHECK_THAT(Project(swarm).run("export --lang c my*.glsl").output,
               ContainsSubstring("struct Mote (std430)") && !ContainsSubstring("Step"));
}

TEST_CASE("show lists SPIR-V, or says why there is none") {
    needsGlslang();
    const Project project(swarm);
    CHECK_THAT(project.run("show --format spirv --type Step a.comp").output,
               ContainsSubstring("OpTypePointer PushConstant %Step") && !ContainsSubstring("Swarm"));
    project.write("a.comp", "#version 460\nlayout(binding = 0) buffer B { int i; };\nvoid main() { j; }\n");
    const Project::Run run = project.run("show --format spirv a.comp");
    CHECK(run.status == 2);
    CHECK_THAT(run.errors, ContainsSubstring("does not compile: a.comp:3: `j`: undeclared identifier"));
}

} // namespace glslayout::test
