#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// A file as one unit has it. A file with several sections or stages has a view for each.
struct FileView {
    const Unit* unit = nullptr;
    const SourceFile* file = nullptr;
};

/// The lines that conditionals leave out of a view, each time that its unit reads the file. In order.
std::vector<Span> inactiveTextOf(const FileView& view);

/// The text that is code in some of a file's views, and active in none. In order.
std::vector<Span> inactiveTextOf(std::span<const FileView> views);

} // namespace glslayout
