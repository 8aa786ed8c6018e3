#pragma once

#include "analysis/queries/outline.hpp"

namespace glslayout {

struct Completion {
    std::string label;
    NameKind kind = NameKind::Variable;
    /// A type, and for a member its offset.
    std::string detail;
};

struct Completions {
    /// The likeliest first: members as declared; or locals, globals, macros and then GLSL's own words.
    std::vector<Completion> items;
    /// There are too many to list, so the editor should ask again when more is typed.
    bool isIncomplete = false;
};

/// What can be written at a place, narrowed to the part of the word that has been typed.
Completions completionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout
