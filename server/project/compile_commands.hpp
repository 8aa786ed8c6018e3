#pragma once

#include "server/project/configuration.hpp"

namespace glslayout {

/// By a shader's path, what each glslc or glslang command for it says. A variant is named after its output file.
using CompileCommands = std::map<std::string, std::vector<Variant>, std::less<>>;

/// Reads a `compile_commands.json` that lies in `folder`. The commands are only ever text: nothing is run.
/// Entries for other compilers, and any that are malformed, are passed over.
CompileCommands readCompileCommands(std::string_view json, const std::string& folder);

} // namespace glslayout
