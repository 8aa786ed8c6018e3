#pragma once

#include "analysis/unit/unit.hpp"
#include "server/project/index.hpp"
#include "server/project/project_files.hpp"

namespace glslayout {

/// What a user has chosen for one file. Whatever is empty is automatic.
struct UserChoice {
    std::optional<Stage> stage;
    std::optional<TargetEnv> env;
    /// The path of the shader that a header is read through.
    std::string includer;
    std::string variant;
    /// Macros to define as 1.
    std::vector<std::string> switches;
};

/// All that a result was made from, which tells when it is out of date.
struct Dependencies {
    FileStamps files;
    /// By root, each index that was asked. One that was not built yet is null.
    std::map<std::string, IndexPtr> indexes;
    std::uint64_t settingsVersion = 0;

    /// The result may be wrong for want of an index, and will soon be made again.
    bool awaitsIndex() const;
};

/// One file, analysed as a shader or through a shader that includes it.
struct Analysis {
    /// Null if the file cannot be read, or is a host header that no shader includes.
    UnitPtr unit;
    /// The file that was asked for, as the unit has it.
    const SourceFile* file = nullptr;
    /// Why it cannot be read.
    std::string failure;

    LoadedConfiguration configuration;
    /// Empty where the shader has no variants.
    std::string variant;
    std::vector<std::string> variants;
    /// The folders that includes were found in by searching the workspace.
    std::vector<std::string> inferredIncludeDirectories;
    /// Macros that were defined because the includer leaves the header out without them.
    std::vector<std::string> assumedSwitches;
    Dependencies dependencies;

    bool isThroughIncluder() const { return file != &unit->stream.root(); }
    /// Every macro that was defined without being asked for.
    std::vector<std::string> inferredDefines() const;
    /// Whether `other` is the file, or something that the file includes.
    bool covers(const SourceFile& other) const { return &other == file || includeLeadingTo(other); }
    /// The `#include` in the file through which it gets `other`, if any.
    const Include* includeLeadingTo(const SourceFile& other) const;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace glslayout
