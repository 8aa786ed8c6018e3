#pragma once

#include "analysis/layout/differences.hpp"
#include "analysis/queries/layout_catalog.hpp"

namespace glslayout {

/// What a layout was, and what it has become. One side is null for one that was added or removed.
struct LayoutPair {
    const ListedLayout* before = nullptr;
    const ListedLayout* after = nullptr;
    /// The shaders in which the one has turned into the other.
    std::set<LayoutReader> readers;
};

/// Follows each layout from one version of a project to another, through files that were split, moved or renamed.
/// A struct that has only gained or lost a packing is in no pair for that, since the change is its block's.
std::vector<LayoutPair> pairLayouts(const LayoutCatalog& before, const LayoutCatalog& after);

/// By name; and then a member that is gone with a new one of its type at its offset.
std::vector<MemberPair> pairThroughRenames(const Shape& before, const Shape& after);

} // namespace glslayout
