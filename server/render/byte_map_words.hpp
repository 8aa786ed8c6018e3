#pragma once

// What the text and the page of a byte map have in common.

#include "analysis/queries/byte_map.hpp"

#include <unordered_map>

namespace glslayout {

/// Numbers the members that a rendering shows, so that a click can lead to their declarations.
class ByteMapTargets {
public:
    std::size_t indexOf(const Member& member);
    const std::vector<const Member*>& members() const { return members_; }

private:
    std::vector<const Member*> members_;
    std::unordered_map<const Member*, std::size_t> indices_;
};

/// Its kind and name.
std::string headingOf(const ByteMapSide& side);
/// What stands ahead of its rows.
std::string_view nameOf(const ByteMapSide& side);
/// Its packing, size and wasted bytes.
std::string factsOf(const ByteMapSide& side);
/// The name of a kind in the page's classes and the protocol's styles, such as `padding`.
std::string_view nameOf(RunKind kind);
/// Such as `padding 12`, or `motes[0].drift`.
std::string labelOf(const ByteRun& run);
/// Whether a cell has its run's label. Of a fold or a hole that goes on over rows, only the full rows do.
bool isLabelled(const ByteCell& cell, const ByteRun& run);
/// What a label starts with, so that a mark needs no colour.
std::string_view signOf(CellMark mark);
/// The sides that have not ended before a row. Each gets a line, so that the same bytes are above one another.
std::vector<std::size_t> sidesIn(const ByteRow& row);
/// The lines that go below a map, such as "a, b: unknown: needs `N`, which is not defined".
std::vector<std::string> footnotesOf(const ByteMap& map);

} // namespace glslayout
