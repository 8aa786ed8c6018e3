#include "tests/support/project.hpp"

#include "analysis/support/format.hpp"
#include "server/children/compiler_process.hpp"
#include "server/platform/executable_path.hpp"
#include "server/platform/file_system.hpp"
#include "server/platform/native_path.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace glslayout::test {
namespace {

namespace fs = std::filesystem;

std::string makeScratchFolder(const char* parent) {
    const std::string base = parent ? parent : realPath(portablePath(fs::temp_directory_path()));
    while (true) {
        std::string path = normalizePath(format("glslayout-{:08x}", std::random_device()()), base);
        if (fs::create_directory(nativePath(path)))
            return path;
    }
}

// NOLINTBEGIN(concurrency-mt-unsafe, bugprone-command-processor): as a user runs it
int runInShell(const std::string& folder, const std::string& command) {
#ifdef _WIN32
    std::string line = command;
    std::ranges::replace(line, '\'', '"');
    return std::system(format(R"(cd /d "{}" && {})", nativePath(folder).string(), line).c_str());
#else
    const int status = std::system(format("cd '{}' && {}", folder, command).c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
}
// NOLINTEND(concurrency-mt-unsafe, bugprone-command-processor)

} // namespace

Project::Project(const Files& files, const char* parent) : root_(makeScratchFolder(parent)) {
    for (const auto& [name, text] : files)
        write(name, text);
}

Project::~Project() {
    std::error_code ignored;
    fs::remove_all(nativePath(root_), ignored);
}

std::string Project::path(std::string_view name) const {
    return format("{}/{}", root_, name);
}

void Project::write(std::string_view name, std::string_view text) const {
    const fs::path file = nativePath(path(name));
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
}

std::string Project::read(std::string_view name) const {
    std::ostringstream text;
    text << std::ifstream(nativePath(path(name)), std::ios::binary).rdbuf();
    return text.str();
}

int Project::shell(const std::string& command) const {
    return runInShell(root_, command);
}

Project::Run Project::run(std::string_view arguments) const {
    const std::string program = nativePath(siblingExecutablePath("glslayout")).string();
    const int status = runInShell(root_, format("'{}' >.output 2>.errors {}", program, arguments));
    Run run{status, read(".output"), read(".errors")};
    const std::string notice = format("glslayout: {}\n", noGlslangNotice);
    if (const std::size_t found = run.errors.find(notice); found != std::string::npos) {
        run.errors.erase(found, notice.size());
        run.saysNoGlslang = true;
    }
    return run;
}

} // namespace glslayout::test
