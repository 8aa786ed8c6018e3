#pragma once

#include "server/project/configuration.hpp"

#include <memory>

namespace glslayout {

/// By a shader's path, what each glslc or glslang command for it says. A variant is named after its output file.
using CompileCommands = std::map<std::string, std::vector<Variant>, std::less<>>;

/// Reads a `compile_commands.json` that lies in `folder`. The commands are only ever text: nothing is run.
/// Entries for other compilers, and any that are malformed, are passed over.
CompileCommands readCompileCommands(std::string_view json, const std::string& folder);

/// By a C or C++ file's path, the `parsingFlags` of its first command. Many files have the same.
using HostCommands = std::map<std::string, std::shared_ptr<const std::vector<std::string>>, std::less<>>;

HostCommands readHostCommands(std::string_view json, const std::string& folder);

} // namespace glslayout
