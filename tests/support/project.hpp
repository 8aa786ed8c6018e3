#pragma once

#include "tests/support/shader.hpp"

namespace glslayout::test {

/// Files in a scratch folder, which goes when this does. Names are relative to it.
class Project {
public:
    /// The folder is made in `parent`, or else among the temporary files.
    explicit Project(const Files& files = {}, const char* parent = nullptr);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project();

    const std::string& root() const { return root_; }
    std::string path(std::string_view name) const;
    void write(std::string_view name, std::string_view text) const;
    std::string read(std::string_view name) const;

    struct Run {
        int status = 0;
        std::string output;
        /// Without the notice of a build that has no glslang.
        std::string errors;
        bool saysNoGlslang = false;
    };
    /// Runs the built `glslayout` in the folder. The shell reads `arguments`, in which `'` quotes on any system.
    Run run(std::string_view arguments) const;
    /// Runs any command line there, and gives its status.
    int shell(const std::string& command) const;

private:
    std::string root_;
};

} // namespace glslayout::test
