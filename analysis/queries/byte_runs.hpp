#pragma once

#include "analysis/layout/layout.hpp"

#include <limits>

namespace glslayout {

/// The bytes in a row of a byte map: those of a `vec4`.
constexpr std::uint64_t rowBytes = 16;
/// A cell with fewer bytes than this has little room for a name.
constexpr std::uint64_t wordBytes = 4;
/// The end offset of something unbounded, such as a runtime-sized array.
constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

enum class RunKind : std::uint8_t {
    /// A scalar, a vector, a reference, one column or row of a matrix, or a short array of 8-bit or 16-bit scalars.
    Data,
    /// Members or elements that are collapsed into one run, with the padding between them.
    Folded,
    Padding,
    /// Several members claim these bytes.
    Overlap,
    Unknown,
};

/// A contiguous byte range of one kind.
struct ByteRun {
    RunKind kind = RunKind::Padding;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    /// What is here, such as `motes[0].drift` or `motes[2] … motes[99]`. Empty if nothing is.
    std::string path;
    /// The type of data, or what a fold holds.
    std::string detail;
    /// The innermost member on the path.
    const Member* member = nullptr;
};

/// What a drawing cannot show about some members.
struct ByteNote {
    std::vector<std::string> paths;
    /// Why their layout is unknown, as a clause to follow "unknown: ". If empty, specialization can resize them.
    std::string_view cause;
};

struct ByteRuns {
    /// In order from offset 0, with neither gaps nor overlaps.
    std::vector<ByteRun> runs;
    std::vector<ByteNote> notes;
};

/// Opens up a layout's structs, arrays and matrices, and folds what repeats, so that the result stays small.
/// No array element that starts before `openUpTo` is folded.
ByteRuns byteRunsOf(const RecordLayout& layout, std::uint64_t openUpTo = 0);

} // namespace glslayout
