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

    bool isThroughIncluder() const { return file->path() != unit->stream.root().path(); }
    /// Whether the file is only partly seen here, so that `sectionsOf` has more.
    bool hasOtherSections() const { return shader->contents->sections.size() > 1 || !file->parts().empty(); }
    /// Whether another file of the unit is shown as a part of this one, rather than of its includer.
    bool covers(const SourceFile& other) const { return !isThroughIncluder() || ownFiles.contains(&other); }
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// Reads a header through `choice.includer` if that includes it, and otherwise through the best of its readers.
Analysis analyseFile(Snapshot& snapshot, const std::string& path, const UserChoice& choice = {},
                     const OtherReaders& others = {});

/// Reads a file as a shader, whatever it is.
Analysis analyseAlone(Snapshot& snapshot, const std::string& path, const UserChoice& choice = {});

/// The file as each section of the same shader has it, starting with the first. A plain file has only `analysis`.
/// A block that several sections take in is listed once, after them.
std::vector<Analysis> sectionsOf(Snapshot& snapshot, const Analysis& analysis);

/// Only one for each section.
std::vector<Analysis> shadersOf(Snapshot& snapshot, const Analysis& analysis);

/// Sections may share text. What is shown for a place in it comes from the first section that has any.
class SectionOverlap {
public:
    bool claims(const Analysis& section, std::uint32_t offset) {
        return !section.hasOtherSections() || owners_.try_emplace(offset, &section).first->second == &section;
    }

private:
    std::map<std::uint32_t, const Analysis*> owners_;
};

/// The one of those in which `offset` is code that no condition leaves out. `analysis` if it is, or if there is none.
Analysis sectionAt(Snapshot& snapshot, const Analysis& analysis, std::uint32_t offset);

/// The packings that other shaders give to the structs in view. For a header, that is all of its structs. For a shader,
/// it is those of its headers that it holds in no block itself.
OtherReaders otherReadersOf(Snapshot& snapshot, const Analysis& analysis);

} // namespace glslayout
