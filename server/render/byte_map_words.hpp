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

struct ByteAnswer {
    /// With code between backticks.
    std::string text;
    /// Null if the byte is neither in a member nor in the padding after one.
    const Member* member = nullptr;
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
/// The struct that a run of data is a member of, such as `motes[0]`. Empty for a member of the map's own type.
std::string_view ownerOf(const ByteRun& run);
/// Whether a cell has its run's label. Of a fold or a hole that goes on over rows, only the full rows do.
bool isLabelled(const ByteCell& cell, const ByteRun& run);
/// What a label starts with, so that a mark needs no colour.
std::string_view signOf(CellMark mark);
/// The sides that have not ended before a row. Each gets a line, so that the same bytes are above one another.
std::vector<std::size_t> sidesIn(const ByteRow& row);
/// What each of the shader's types has at the map's `askedByte`, if that goes below this row. The last row takes the
/// answers for bytes past the end.
std::vector<ByteAnswer> answersBelow(const ByteRow& row, const ByteMap& map);
/// The lines that go below a map, such as "a, b: unknown: needs `N`, which is not defined".
std::vector<std::string> footnotesOf(const ByteMap& map);

} // namespace glslayout
