#pragma once

// What all commands share.

#include "server/project/analysis.hpp"
#include "server/project/project.hpp"

#include <stdexcept>

namespace glslayout {

enum class ExitStatus : std::uint8_t {
    Fine = 0,
    /// `check` found an error or a warning or could not compile a shader, or `--verify` a difference.
    Findings = 1,
    /// Bad usage, or a file that cannot be read.
    Failure = 2,
};

/// Ends a command with one line on standard error and `ExitStatus::Failure`.
class CommandError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

void printOutput(std::string_view text);
/// One line on standard error, after the program's name.
void printProblem(std::string_view text);
bool isOutputColoured();

/// The options that say which shaders to read, and how.
struct ShaderArguments {
    std::vector<std::string> paths;
    std::vector<std::string> includeDirectories;
    std::vector<std::string> defines;
    std::string stage;
    std::string targetEnv;
    std::vector<std::string> preambles;
    std::string configuration;
    std::string variant;
    std::string includer;
};

/// The files that a command line names, in the project that they are read in.
class Inputs {
public:
    struct File {
        /// Normalized.
        std::string path;
        /// It was found in a folder, rather than named itself.
        bool isFromFolder = false;
    };

    /// `check` may be given folders that hold only host code.
    enum class Need : std::uint8_t { Shaders, Nothing };

    /// Throws CommandError for an option that is wrong, a path that is not there, or folders with no shader.
    explicit Inputs(const ShaderArguments& arguments, Need need = Need::Shaders, const FileSource& source = disk());

    Project project;
    std::vector<File> files;
    /// Those that were named, normalized.
    std::vector<std::string> folders;
    UserChoice choice;

    /// Analyses a file for a command that prints numbers. A host header that nothing includes is read by itself.
    /// A header's structs have the packings of all its readers; a shader's only with `seeksOtherReaders`.
    /// Throws CommandError if it cannot be read, or if its `glslayout.json` has a mistake.
    Analysis require(Snapshot& snapshot, const File& file, bool seeksOtherReaders = false) const;
    /// A line that says why a file could not be read, or not as the variant that was asked for. Otherwise empty.
    std::string whyUnusable(const File& file, const Shader& shader) const;
    /// Says that the given folders hold nothing to work on.
    [[noreturn]] static void refuseEmpty(const ShaderArguments& arguments);
    /// A path as it was given, or else relative to the working directory where it lies below it.
    std::string nameOf(const std::string& path) const;

private:
    void add(const std::string& given);

    std::string workingDirectory_;
    std::map<std::string, std::string> givenNames_;
};

} // namespace glslayout
