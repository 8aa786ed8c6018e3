// Runs the `$ ` commands of the manual's pages, and holds their output against what the pages show.

#include "analysis/support/format.hpp"
#include "tests/server/host_project.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/project.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include <bit>
#include <cmath>

namespace glslayout::test {
namespace {

struct Example {
    std::string command;
    std::string output;
};

std::string textOf(const char* page) {
    std::ostringstream text;
    text << std::ifstream(page).rdbuf();
    return text.str();
}

std::vector<Example> examplesIn(const std::string& text) {
    std::vector<Example> examples;
    std::istringstream lines(text);
    bool isInExample = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("$ "))
            examples.push_back({line.substr(2)});
        else if (isInExample && line != "```")
            append(examples.back().output, "{}\n", line);
        isInExample = line.starts_with("$ ") || (isInExample && line != "```");
    }
    return examples;
}

/// A command is `glslayout ARGUMENTS`, or `echo 'INPUT' | glslayout ARGUMENTS`.
void checkExamples(const std::string& text, const Project& project) {
    constexpr std::string_view program = "glslayout ";
    const std::vector<Example> examples = examplesIn(text);
    CHECK_FALSE(examples.empty());
    for (const auto& [command, output] : examples) {
        // Older releases name and order the types otherwise.
        if (!hasCurrentGlslang && command.find("spirv") != std::string::npos)
            continue;
        INFO(command);
        const std::size_t quote = command.find('\'') + 1;
        project.write("input", command.starts_with("echo") ? command.substr(quote, command.rfind('\'') - quote) : "");
        const Project::Run run = project.run(command.substr(command.find(program) + program.size()) + " < input");
        CHECK(run.output + run.errors == output);
    }
}

/// The first line of a diff that starts with `sign`, without it.
std::string changedLine(const std::string& diff, char sign) {
    const std::size_t start = diff.find(std::string{'\n', sign}) + 2;
    return diff.substr(start, diff.find('\n', start) - start);
}

/// Runs the tutorial's host program. It is built in another folder, where `check` cannot find its copy of the struct.
void upload(const Project& project) {
    const Project scratch;
    const HostBuild build = runCProgram(scratch, project.read("upload.c"));
    INFO(build.log);
    REQUIRE(build.succeeded);
    project.write("sparks.bin", scratch.read("sparks.bin"));
}

} // namespace

TEST_CASE("the command in README.md prints what it shows") {
    needsGlslang();
    needLibclang();
    const Project project;
    std::filesystem::copy("examples", project.path("examples"), std::filesystem::copy_options::recursive);
    checkExamples(textOf("README.md"), project);
}

TEST_CASE("the commands in docs/tutorial.md print what it shows, before and after its fix") {
    needsGlslang();
    needLibclang();
    if (!hasHostCompiler("c"))
        SKIP("needs a C compiler");
    const Project project;
    std::filesystem::copy("examples/tutorial", project.root());
    const std::string page = textOf("docs/tutorial.md");
    const std::size_t fix = page.find("```diff");
    REQUIRE(fix != std::string::npos);

    upload(project);
    checkExamples(page.substr(0, fix), project);

    const std::string rest = page.substr(fix);
    const std::string removed = changedLine(rest, '-');
    std::string host = project.read("upload.c");
    host.replace(host.find(removed), removed.size(), changedLine(rest, '+'));
    project.write("upload.c", host);
    upload(project);
    checkExamples(rest, project);
    CHECK(project.run("check sparks.comp").status == 0);
}

TEST_CASE("the commands in docs/command-line.md print what it shows") {
    const Project project;
    std::filesystem::copy("examples", project.path("examples"), std::filesystem::copy_options::recursive);
    // The bits of 3 are the count, and the last word is padding.
    const std::vector<float> swarm{std::bit_cast<float>(3),
                                   0,
                                   0,
                                   0,
                                   1,
                                   2,
                                   3,
                                   0.5F,
                                   0,
                                   -9.81F,
                                   0,
                                   0,
                                   4,
                                   5,
                                   6,
                                   NAN,
                                   0.25F,
                                   0,
                                   0,
                                   0,
                                   7,
                                   8,
                                   9,
                                   2,
                                   0,
                                   0,
                                   1,
                                   1.5F};
    project.write("swarm.bin", {reinterpret_cast<const char*>(swarm.data()), swarm.size() * sizeof(float)});
    checkExamples(textOf("docs/command-line.md"), project);
}

TEST_CASE("the commands in docs/host-structs.md print what it shows") {
    const Project project;
    std::filesystem::copy("examples/host", project.root());
    checkExamples(textOf("docs/host-structs.md"), project);
}

} // namespace glslayout::test
