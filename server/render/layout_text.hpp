#pragma once

// Layouts as text and tables, for hovers and `show`. A "fact" is a label with its number, such as `offset 16`.

#include "analysis/queries/packing_text.hpp"

#include <string>

namespace glslayout {

/// The number, or "unknown".
std::string describeBytes(Bytes bytes);
/// The same for a table, where that is `?`.
std::string bytesCell(Bytes bytes);
/// `vec3 drift`.
std::string declarationOf(const Member& member);
/// `buffer Swarm`, `struct Mote`.
std::string describeKindAndName(const Record& record);

/// `offset 16 (0x10) · size 12 · align 16 · padding 4 after`, and any strides.
std::string memberFacts(const MemberLayout& member);
/// `size 16 + 32 per element · align 16 · padding 12`; for a reference type, its own alignment and pointer stride.
std::string recordFacts(const RecordLayout& layout);
/// `std430, written on the block`; for a struct, `std430, as in Swarm`.
std::string packingOrigin(const RecordLayout& layout);
/// Why there is padding between `member` and what follows it in `owner`: `Mote aligns to 16`.
std::string paddingReason(const RecordLayout& owner, const MemberLayout& member);

struct TableOptions {
    /// How many levels of nested structs are expanded.
    std::uint32_t depth = 0;
    std::size_t maxRows = SIZE_MAX;
};

/// A row for each member and each hole. Offsets count from the record's start; in an array, to its first element.
std::string layoutTable(const RecordLayout& layout, TableOptions options);
/// The offsets of one struct's members under several packings, side by side.
std::string comparisonTable(std::span<const RecordLayout* const> layouts, std::size_t maxRows);

} // namespace glslayout
