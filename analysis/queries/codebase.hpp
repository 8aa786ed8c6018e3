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
    };

    virtual ~Codebase() = default;

    /// Each variant of each shader that is this file or may include it.
    virtual Readers readersOf(const SourceFile& file) = 0;
    /// The file that `unit` would read for an `#include` in a branch that it leaves out. Null if there is none.
    virtual SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                  bool isAngled) = 0;
};

} // namespace glslayout
