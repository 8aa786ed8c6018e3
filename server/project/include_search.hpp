#pragma once

#include "server/project/snapshot.hpp"

namespace glslayout {

/// Finds the includes of one shader: beside the includer, in the include directories, and then as the nearest file of
/// that name anywhere in the workspace. Other files that share as much of the includer's path are its rivals.
/// Where the compiler is known, it looks only where that does.
class IncludeSearch final : public IncludeResolver {
public:
    IncludeSearch(Snapshot& snapshot, std::string shader, std::vector<std::string> directories,
                  std::optional<Compiler> compiler)
        : snapshot_(snapshot), shader_(std::move(shader)), directories_(std::move(directories)), compiler_(compiler) {}

    FileLookup resolve(const SourceFile& includer, std::string_view given, bool isAngled) override;

    /// The folders that includes were found in by searching the workspace.
    std::vector<std::string> inferredDirectories;

private:
    std::vector<std::string> foldersOfIncluders(const std::string& from, bool isAngled);
    FileLookup search(const std::string& from, const std::vector<std::string>& near, const std::string& name,
                      bool isAngled);
    FileLookup searchWorkspace(const std::string& from, const std::string& name);
    FileLookup read(const std::string& path);

    Snapshot& snapshot_;
    std::string shader_;
    std::vector<std::string> directories_;
    std::optional<Compiler> compiler_;
    /// The file that is being read and those that led to it, the shader first, each by the path that it was found at.
    std::vector<std::string> includers_;
    /// By the includers' folders that count, the name and whether it is angled.
    std::map<std::tuple<std::vector<std::string>, std::string, bool>, FileLookup> resolved_;
    /// By an included file's path, the one that led to it. A compiler looks beside a link, not beside its target.
    std::map<std::string, std::string> reachedAs_;
};

} // namespace glslayout
