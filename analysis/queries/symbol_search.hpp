#pragma once

#include "analysis/queries/codebase.hpp"
#include "analysis/queries/occurrences.hpp"

#include <set>

namespace glslayout {

/// The occurrences of the searched name in one unit.
struct Reading {
    UnitPtr unit;
    std::vector<Occurrence> occurrences;
    /// The unit's symbols that are the searched one, identified as in `Occurrence::symbol`.
    std::set<TokenIndex> symbols;

    bool isMatch(const Occurrence& occurrence) const { return symbols.contains(occurrence.symbol); }
};

/// One symbol, as every shader that shares its text sees it.
struct SymbolSearch {
    std::string_view name;
    /// The declaration of the symbol at the place that the search started from.
    Occurrence subject;
    /// The unit that the search started from is the first.
    std::vector<Reading> readings;
    /// Why some shaders could not be searched, if any could not. It reads on from "because ".
    std::string failure;
};

/// Follows the symbol at a place, if there is one, through `codebase`; with no codebase, through the unit alone.
///
/// Each unit has symbols of its own, so two are the same when some text names both: a header's declaration, or a use
/// that two variants bind to different declarations. The search spreads over such text until it finds no more.
std::optional<SymbolSearch> searchSymbolAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                           Codebase* codebase);

} // namespace glslayout
