#pragma once

// The arguments of glslc and glslang.

#include "server/project/configuration.hpp"
#include "server/project/shell_command.hpp"

#include <set>

namespace glslayout {

/// By a shader's path, what each glslc or glslang command for it says. A variant is named after its output file.
using CompileCommands = std::map<std::string, std::vector<Variant>, std::less<>>;

/// A quick test, for build files that are large and mostly hold C++ commands.
bool mayRunShaderCompiler(std::string_view text);

/// Gathers the shaders that a build's command lines compile.
class CommandCollector {
public:
    /// The line starts in `folder`. `file` is the shader of a command that names none, if that is known.
    void add(const Words& line, const std::string& folder, const std::string& file = {});

    CompileCommands commands;

private:
    /// A build with several configurations may repeat a command.
    std::set<std::pair<ProgramCall, std::string>> seen_;
};

} // namespace glslayout
