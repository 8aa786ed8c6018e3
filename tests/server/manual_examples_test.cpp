// Runs the `$ ` commands of the manual's pages, and holds their output against what the pages show.

#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

#include <filesystem>
#include <fstream>

#include <bit>
#include <cmath>

namespace glslayout::test {
namespace {

struct Example {
    std::string command;
    std::string output;
};

std::vector<Example> examplesIn(const std::string& page) {
    std::vector<Example> examples;
    std::ifstream file(page);
    bool isInExample = false;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("$ "))
            examples.push_back({line.substr(2)});
        else if (isInExample && line != "```")
            append(examples.back().output, "{}\n", line);
        isInExample = line.starts_with("$ ") || (isInExample && line != "```");
    }
    return examples;
}

/// A command is `glslayout ARGUMENTS`, or `echo 'INPUT' | glslayout ARGUMENTS`.
void checkExamples(const std::string& page, const Project& project) {
    constexpr std::string_view program = "glslayout ";
    const std::vector<Example> examples = examplesIn(page);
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

} // namespace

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
    checkExamples("docs/command-line.md", project);
}

TEST_CASE("the commands in docs/host-structs.md print what it shows") {
    const Project project;
    std::filesystem::copy("examples/host", project.root());
    checkExamples("docs/host-structs.md", project);
}

} // namespace glslayout::test
