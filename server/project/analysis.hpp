#pragma once

#include "server/project/shaders.hpp"

#include <unordered_set>

namespace glslayout {

/// One file as the user sees it: analysed as a shader, or through one shader that includes it.
struct Analysis {
    /// Never null. It has no unit if the file cannot be read, is a `glslayout.json`, or is a host header that no
    /// shader includes.
    ShaderPtr shader;
    /// The shader's.
    UnitPtr unit;
    /// The file that was asked for, as the unit has it.
    const SourceFile* file = nullptr;
    DependenciesPtr dependencies;
    /// For a file that is read through an includer: itself, and all that it includes.
    std::unordered_set<const SourceFile*> ownFiles;

    bool isThroughIncluder() const { return file != &unit->stream.root(); }
    /// Whether another file of the unit is shown as a part of this one, rather than of its includer.
    bool covers(const SourceFile& other) const { return !isThroughIncluder() || ownFiles.contains(&other); }
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// Reads a header through `choice.includer` if that includes it, and otherwise through the best of its readers.
Analysis analyseFile(Snapshot& snapshot, const std::string& path, const UserChoice& choice = {},
                     const OtherReaders& others = {});

/// Reads a file as a shader, whatever it is.
Analysis analyseAlone(Snapshot& snapshot, const std::string& path, const UserChoice& choice = {});

/// The packings that other shaders give to the structs in view. For a header, that is all of its structs. For a shader,
/// it is those of its headers that it holds in no block itself.
OtherReaders otherReadersOf(Snapshot& snapshot, const Analysis& analysis);

} // namespace glslayout
