#pragma once

#include "analysis/queries/byte_runs.hpp"

namespace glslayout {

/// Whether the other type of a cast reads a cell's bytes as something else.
enum class CellMark : std::uint8_t { None, Disagreement, FirstDisagreement };

/// The part of a run that lies in one row.
struct ByteCell {
    /// Into the `runs` of its side.
    std::size_t run = 0;
    std::uint32_t width = 0;
    /// It goes with the member's name, in every element of an array. For a cast, it tells whether both types agree.
    std::uint32_t colour = 0;
    /// The run started in an earlier row.
    bool isContinued = false;
    CellMark mark = CellMark::None;
};

/// 16 bytes, or several such rows in which no run starts or ends.
struct ByteRow {
    std::uint64_t begin = 0;
    /// It may be `endless`.
    std::uint64_t end = 0;
    /// For each side, from the row's start. They stop short where the side's type ends.
    std::vector<std::vector<ByteCell>> cells;

    bool isMerged() const { return end - begin > rowBytes; }
    bool holds(std::uint64_t byte) const { return begin <= byte && byte < end; }
};

struct HostSide {
    std::string name;
    /// Its place and size.
    std::string facts;
};

struct ByteMapSide : ByteRuns {
    /// Null for a host struct, which `host` then describes.
    const RecordLayout* layout = nullptr;
    HostSide host;
};

/// A drawing of one type's bytes, or of several types over the same bytes.
struct ByteMap {
    static constexpr std::uint32_t colourCount = 8;

    std::vector<ByteMapSide> sides;
    std::vector<ByteRow> rows;
    /// How many of the layouts that were to follow it are left out.
    std::size_t omitted = 0;
    /// For a cast, what is wrong or how far the types agree, with code in backticks.
    std::string verdict;
    /// The members that both types declare disagree. Otherwise marked cells are only where the types go their own ways.
    bool isFaulty = false;
    /// The byte that the user has asked about, which the drawing points out and explains.
    Bytes askedByte;
};

ByteMap byteMapOfSides(std::vector<ByteMapSide> sides);
/// The layouts over the same rows.
ByteMap byteMapOf(const std::vector<const RecordLayout*>& layouts);
/// A map for each layout, until they are longer than anyone would scroll through.
std::vector<ByteMap> byteMapsOf(const std::vector<const RecordLayout*>& layouts);

} // namespace glslayout
