#pragma once

#include "analysis/queries/outline.hpp"

namespace glslayout {

struct Completion {
    std::string label;
    NameKind kind = NameKind::Variable;
    /// A type or a signature, and for a member its offset.
    std::string detail;
    /// What one of GLSL's own names means, as plain text.
    std::string documentation;
    /// The extension that it needs, if that is not enabled.
    std::string_view extension;
};

/// Where an `#extension` line can be added, and the line break that goes ahead of it or behind it.
struct ExtensionPlace {
    std::uint32_t offset = 0;
    std::string_view ahead;
    std::string_view behind;

    std::string lineFor(std::string_view extension) const;
};

struct Completions {
    /// The likeliest first: members as declared; or locals, globals, macros and then GLSL's own words.
    std::vector<Completion> items;
    /// The editor should ask again when more is typed, rather than narrow these down itself.
    bool isIncomplete = false;
    /// For the names of files, which are not words: the text that one replaces.
    std::optional<Span> replaced;
    /// Nothing if no item needs one, or if no place is safe.
    std::optional<ExtensionPlace> extensionPlace;
};

/// The files and folders that an `#include` could name within a folder, which is as it is typed: empty, or `lib/`.
/// A folder's name ends in `/`.
using IncludeLister = std::function<std::vector<std::string>(std::string_view folder)>;

/// What can be written at a place, narrowed to the part of the word that has been typed.
Completions completionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset,
                          const IncludeLister& listIncludes = {});

} // namespace glslayout
