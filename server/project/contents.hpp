#pragma once

// What a file holds: one plain shader, an engine's sections, strings in host code, or no GLSL at all.

#include "analysis/dialects/section.hpp"
#include "server/project/snapshot.hpp"

namespace glslayout {

struct Contents {
    /// Never empty.
    std::vector<Section> sections;
    /// Set if the file is GLSL only as far as a shader includes it. It reads on from "it is ".
    std::string_view otherLanguage;
    /// The sections are strings in host code.
    bool isHostCode = false;
    /// Set if it has too many sections. The one that is listed is then the whole file.
    std::string failure;
};

/// Whether an engine may read the file ahead of the others in its folder, as Shadertoy does its Common tab.
bool isCommonFile(Snapshot& snapshot, const std::string& path);

/// `settings` are those of the file's first variant.
Contents readContents(Snapshot& snapshot, const SourcePtr& file, const OptionLayer& settings);

} // namespace glslayout
