#pragma once

#include "analysis/queries/codebase.hpp"
#include "analysis/queries/occurrences.hpp"

namespace glslayout {

struct Reference {
    Location location;
    Occurrence::Role role = Occurrence::Role::Read;
};

struct References {
    /// By path and then by offset, each place once.
    std::vector<Reference> places;
    /// They keep the files of `places` alive.
    std::vector<UnitPtr> units;
    std::vector<SourcePtr> files;
};

/// Every place that names the symbol or macro at a place: in `codebase`, or with no codebase in the unit alone.
/// Places that may name it are listed too: in inactive text, and after the `.` of an unknown type.
References referencesAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset, Codebase* codebase);

} // namespace glslayout
