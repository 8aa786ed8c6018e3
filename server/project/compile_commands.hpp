#pragma once

#include "server/project/shader_command.hpp"

#include <memory>

namespace glslayout {

/// Reads a `compile_commands.json` that lies in `folder`. The commands are only ever text: nothing is run.
/// Entries for other compilers, and any that are malformed, are passed over.
CompileCommands readCompileCommands(std::string_view json, const std::string& folder);

/// By a C or C++ file's path, the `parsingFlags` of its first command. Many files have the same.
using HostCommands = std::map<std::string, std::shared_ptr<const std::vector<std::string>>, std::less<>>;

HostCommands readHostCommands(std::string_view json, const std::string& folder);

} // namespace glslayout
