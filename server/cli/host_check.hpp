#pragma once

#include "server/cli/checker.hpp"
#include "server/hosts/twin_search.hpp"

namespace glslayout {

/// Takes the C, C++ and Rust sources out of `inputs.files`, which leaves what may be GLSL.
std::vector<std::string> takeHostSources(Inputs& inputs);

struct HostCheckResult {
    std::vector<Diagnostic> diagnostics;
    /// The host files that have a struct which is paired with a block.
    std::set<std::string> pairedFiles;
    /// libclang failed on a struct that was to be compared.
    bool hasFailed = false;
};

/// Holds host structs against the blocks that they fill, for each pair with a side in the inputs or in `sources`.
HostCheckResult checkHosts(Inputs& inputs, std::span<const std::string> sources);

/// Finds twins for a command, and says on standard error why libclang gave no answer, if it did not.
class TwinFinder {
public:
    TwinReport find(Snapshot& snapshot, std::span<const std::string> paths);
    /// Whether a twin is unchecked because libclang did not start, crashed or ran out of time.
    bool hasFailedOn(const Twin& twin) const;

private:
    Child clang_{clangProgram(), clangOptions()};
    HostHistory history_;
    std::vector<std::string> problems_;
};

} // namespace glslayout
