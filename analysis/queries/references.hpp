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
};

/// Every place that names the symbol or macro at a place: in `codebase`, or with no codebase in the unit alone.
References referencesAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset, Codebase* codebase);

} // namespace glslayout
