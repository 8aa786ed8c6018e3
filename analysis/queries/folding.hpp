#pragma once

#include "analysis/queries/inactive_text.hpp"

namespace glslayout {

/// Lines that fold away under the first. They count from 0.
struct Fold {
    enum class Kind : std::uint8_t { Code, Comment, Includes, Region };

    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    Kind kind = Kind::Code;
};

/// The folds of a file's sections, brackets, branches, macros, regions, comments and includes, active or not.
/// They are in order, nest properly, and each starts on a line of its own.
std::vector<Fold> foldsOf(std::span<const FileView> views);

} // namespace glslayout
