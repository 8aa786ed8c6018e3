#pragma once

// What the writers of dumps share, and the words for what was odd.

#include "analysis/queries/dump_values.hpp"

#include <functional>

namespace glslayout {

/// JSON has no hexadecimal numbers for addresses, and needs quotes around `NaN` and `Infinity`.
enum class Notation : std::uint8_t { Plain, Json };

void appendScalar(std::string& text, const ValueNode& scalar, const char* bytes, Notation notation = Notation::Plain);

using PathVisitor = std::function<void(const ValueNode& node, const std::string& path, std::uint64_t offset)>;

/// Visits each scalar and each whole vector in a node whose own path and offset are given.
void forEachPath(const ValueNode& node, std::string path, std::uint64_t offset, const PathVisitor& visit);

/// A name for each scalar of an element, or of the head where there are no elements: `drift.y`.
std::vector<std::string> columnNames(const DumpPlan& plan);

/// Heads the column of the elements' indices. No member can have this name.
constexpr std::string_view indexColumn = "[i]";

/// A line for each, with code between backticks. `start` is where the block lies in the dump.
std::vector<std::string> describeOddities(const DumpPlan& plan, std::span<const Oddity> oddities, std::uint64_t start);

} // namespace glslayout
