#pragma once

#include <compare>
#include <cstdint>

namespace glslayout {

class SourceFile;

/// Bytes of a file, from `begin` up to but not including `end`.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - begin; }
    bool contains(std::uint32_t offset) const { return begin <= offset && offset < end; }
    /// Whether they overlap or are adjacent, so a cursor at the end of a word touches it.
    bool touches(Span other) const { return begin <= other.end && other.begin <= end; }

    auto operator<=>(const Span&) const = default;
};

/// Valid for as long as the unit that it came from.
struct Location {
    const SourceFile* file = nullptr;
    Span span;

    bool operator==(const Location&) const = default;
};

} // namespace glslayout
