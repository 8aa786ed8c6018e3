#pragma once

#include "analysis/source/include_resolver.hpp"
#include "analysis/unit/unit_options.hpp"

namespace glslayout {

struct EngineDialect;
struct Unit;

/// A place where an engine or the host supplies something that we do not have.
struct Gap {
    /// In the shader's own file.
    std::uint32_t offset = 0;
    /// It reads on from "not compiled: ".
    std::string cause;
    /// Part of the code itself is missing, so nothing after it can be checked. Otherwise only declarations are.
    bool isHole = false;
};

/// One of the shaders in a file: all of a plain file, the text under a marker, or a string in host code.
/// Its text stays at its own offsets with all else blanked, so no position ever has to be mapped.
struct Section {
    SourcePtr file;
    /// Such as `vertex` or `line 12`. Empty for all of a file.
    std::string name;
    /// Those of one file that share a number are the stages of one pipeline. Each of them has a stage.
    std::vector<std::size_t> pipelines;
    /// Weaker than any setting.
    UnitOptions options;
    /// By offset.
    std::vector<Gap> gaps;

    const EngineDialect* dialect = nullptr;
    /// It reads on from "because ".
    std::string dialectReason;
    /// The folder that the dialect's `rootPrefix` stands for.
    std::string root;
    /// Included files as this section has them, by path.
    std::map<std::string, SourcePtr, std::less<>> cutFiles;
    /// What the `#include` lines that stand in for markers lead to, by their names.
    std::map<std::string, FileLookup, std::less<>> namedIncludes;
};

/// Serves a section's own includes, and leaves the rest to `files`.
class SectionIncludes final : public IncludeResolver {
public:
    SectionIncludes(const Section& section, IncludeResolver& files) : section_(section), files_(files) {}

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool isAngled) override;

private:
    const Section& section_;
    IncludeResolver& files_;
};

/// Makes the code of a section, from the start of a file onwards.
class CodeBuilder {
public:
    explicit CodeBuilder(SourcePtr file) : file_(std::move(file)) {}

    /// Takes in a stretch of the file, or `replacement`, which is no longer, in its place.
    void keep(Span span, std::string_view replacement = {});
    SourcePtr finish();

private:
    SourcePtr file_;
    std::string code_;
    std::vector<Span> parts_;
};

/// Adds what a section's dialect says of the target and puts ahead of the text.
void applyDialect(Section& section);

/// What glslang alone reads ahead of a section: the dialect's `standIns` for the names that the unit lacks.
std::string standInsFor(const Section& section, const Unit& unit);

bool hasWord(const SourceFile& file, std::string_view word);
/// How often it has `void main`.
std::size_t countMains(const SourceFile& file);

} // namespace glslayout
