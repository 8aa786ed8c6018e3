#pragma once

// One-line summaries of a struct or block, which may have several layouts.

#include "analysis/layout/layout.hpp"

#include <functional>
#include <string>

namespace glslayout {

/// Such as `size 16 + 32 per element`.
std::string describeSize(const RecordLayout& layout);
/// The same, and the bytes that hold no data at any depth.
std::string describeSizeAndWaste(const RecordLayout& layout);

/// Such as `std430`, or `std140 row_major` for a record whose matrices are stored by row.
std::string packingLabel(const RecordLayout& layout);

/// Such as `std140, std430`.
std::string packingLabels(std::span<const RecordLayout* const> layouts);

/// What `describe` says of the layouts: once if it holds for them all, and otherwise under the name of each packing, as
/// in `std140: offset 16 | std430, scalar: offset 8`. A layout of which it says nothing is left out.
std::string describePerPacking(std::span<const RecordLayout* const> layouts,
                               const std::function<std::string(const RecordLayout&)>& describe);

constexpr std::string_view factSeparator = " · ";

/// Appends an item such as `offset 16` to a line, after a separator.
void appendFact(std::string& line, std::string_view fact);

} // namespace glslayout
