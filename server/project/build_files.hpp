#pragma once

// CMake and Meson write no shader commands to `compile_commands.json`. Those are in the files of the build tool.

#include "server/project/shader_command.hpp"

#include <functional>

namespace glslayout {

/// Gives a file's bytes, or none if it cannot be read.
using BuildFileReader = std::function<std::string(const std::string& path)>;

/// From a `build.ninja` and the files that it includes.
CompileCommands readNinjaCommands(const std::string& path, const BuildFileReader& read);

/// From the `build.make` of each target in a folder that one of CMake's Makefile generators has written.
CompileCommands readMakefileCommands(const std::string& folder, const BuildFileReader& read);

} // namespace glslayout
