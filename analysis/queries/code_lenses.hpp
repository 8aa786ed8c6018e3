#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

struct CodeLens {
    /// Null for the lens on the workgroup size.
    const Record* record = nullptr;
    /// The record's name, or the use of the macro that declares it.
    Span name;
    /// Where its declaration starts, which is the line that the lens goes over.
    std::uint32_t start = 0;
    /// Its packing, size and wasted bytes.
    std::string title;
};

/// A lens for each global struct and block of `file` that has a size to show, and one for its shared memory.
std::vector<CodeLens> codeLenses(const Unit& unit, const SourceFile& file);

} // namespace glslayout
