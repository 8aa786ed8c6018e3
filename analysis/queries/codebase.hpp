#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The shaders around a unit. The analysis reads no files itself, so whoever runs it supplies them.
class Codebase {
public:
    struct Readers {
        std::vector<UnitPtr> units;
        /// Why some are missing, if any are. It reads on from "because ".
        std::string failure;
        /// The name of a shader that may include the file, but only under conditions that could not be brought about.
        std::string untriedShader;
    };

    virtual ~Codebase() = default;

    /// Each variant of each shader that is this file or may include it.
    virtual Readers readersOf(const SourceFile& file) = 0;
    /// The file that `unit` would read for an `#include` in a branch that it leaves out. Null if there is none.
    virtual SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                  bool isAngled) = 0;

    // A codebase of shaders alone, with no compiler, leaves these as they are.

    /// The shaders that run together with one of its units.
    virtual std::vector<UnitPtr> otherStagesOf(const Unit& /*unit*/) { return {}; }
    /// The GLSL files in the workspace of `near` whose text holds a word.
    virtual std::vector<SourcePtr> filesSpelling(std::string_view /*word*/, const SourceFile& /*near*/) { return {}; }
    /// Whether C, C++ or another language that is not analysed may include a file.
    virtual bool isIncludedByHost(const SourceFile& /*file*/) { return false; }
    /// The files in those languages, in the workspace of `near`, whose text holds a word.
    virtual std::vector<SourcePtr> hostFilesSpelling(std::string_view /*word*/, const SourceFile& /*near*/) {
        return {};
    }
    /// How many errors glslang finds in any unit, or nothing if it gives no verdict.
    virtual std::optional<std::size_t> countCompileErrors(const Unit& /*unit*/) { return std::nullopt; }
};

} // namespace glslayout
