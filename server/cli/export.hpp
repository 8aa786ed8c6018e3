#pragma once

#include "analysis/host/export.hpp"
#include "server/cli/command.hpp"

namespace glslayout {

/// `paths` holds one.
struct ExportArguments : ShaderArguments {
    std::string language;
    /// Each is `Name` or `Name=HostName`.
    std::vector<std::string> names;
    /// Without what `language` and `names` give.
    ExportOptions options;
    /// Empty for standard output.
    std::string output;
    std::string depfile;
};

/// `glslayout export`: writes host structs, or assertions on them.
ExitStatus runExport(const ExportArguments& arguments);

} // namespace glslayout
