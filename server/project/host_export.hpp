#pragma once

#include "analysis/host/export.hpp"
#include "server/project/analysis.hpp"

namespace glslayout {

/// The host code of a file. With no names in `options`, that is every block of a shader; or for a header, its own
/// blocks and structs and none of its includer's. Throws `ExportRefusal`.
inline std::string exportFile(const Analysis& analysis, ExportOptions options) {
    if (analysis.isThroughIncluder())
        options.covers = [&](const SourceFile& file) { return analysis.covers(file); };
    return exportHostCode(*analysis.unit, options);
}

/// The same for all the sections of a file, as `shadersOf` lists them. Where one has all that is asked for, the code is
/// that of the first such section alone.
std::string exportFile(std::span<const Analysis> sections, ExportOptions options);

} // namespace glslayout
