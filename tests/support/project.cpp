#include "tests/support/project.hpp"

#include "analysis/support/format.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <sys/wait.h>

namespace glslayout::test {

namespace fs = std::filesystem;

Project::Project(const Files& files) : root_((fs::canonical(fs::temp_directory_path()) / "glslayout-XXXXXX").string()) {
    if (!mkdtemp(root_.data()))
        throw std::runtime_error("no scratch folder");
    for (const auto& [name, text] : files)
        write(name, text);
}

Project::~Project() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Project::path(std::string_view name) const {
    return format("{}/{}", root_, name);
}

void Project::write(std::string_view name, std::string_view text) const {
    fs::create_directories(fs::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
}

std::string Project::read(std::string_view name) const {
    std::ostringstream text;
    text << std::ifstream(path(name), std::ios::binary).rdbuf();
    return text.str();
}

Project::Run Project::run(std::string_view arguments) const {
    const std::string command =
        format("cd '{}' && '{}/glslayout' >.output 2>.errors {}", root_, GLSLAYOUT_PROGRAMS, arguments);
    const int status =
        std::system(command.c_str()); // NOLINT(concurrency-mt-unsafe, bugprone-command-processor): as a user runs it
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".output"), read(".errors")};
}

} // namespace glslayout::test
