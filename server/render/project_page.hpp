#pragma once

#include "analysis/layout/layout.hpp"

#include <set>
#include <string>

namespace glslayout {

struct SourceLine {
    std::string file;
    /// From 1.
    std::uint32_t line = 0;

    auto operator<=>(const SourceLine&) const = default;
};

/// One distinct layout of a project. It outlives the units that have it.
struct PageEntry {
    std::string name;
    std::string_view kind;
    std::string packing;
    /// These count one element of a runtime array.
    Bytes size;
    Bytes wasted;
    bool hasRuntimeArray = false;
    /// It is of a struct that no block holds, so nothing fixes its packing.
    bool isForComparison = true;
    /// Its `byteMapHtml`.
    std::string_view drawing;
    /// At least one, and more where the declaration was copied.
    std::set<SourceLine> declarations;
    /// The shaders that have the block, or hold the struct in one.
    std::set<std::string> users;
};

/// With no declarations or users yet.
PageEntry pageEntryOf(const RecordLayout& layout, std::string_view drawing);

/// A self-contained HTML page: an index that can be filtered and sorted, and then the maps, file by file.
std::string projectPage(std::vector<const PageEntry*> entries);

} // namespace glslayout
