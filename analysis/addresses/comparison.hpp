#pragma once

// Two reference types laid over the same address: which of their members are meant to be the same, and whether they
// are.

#include "analysis/layout/differences.hpp"

namespace glslayout {

/// A member of a reference type, or of a struct that leads it.
struct Field {
    const MemberLayout* layout = nullptr;
    const RecordLayout* owner = nullptr;
    /// From the address.
    Bytes offset;

    std::string_view name() const { return layout->member->name; }
    /// Whether it has any of the bytes from `begin` to `end`. With no known end, it has all from its offset on.
    bool overlaps(std::uint64_t begin, std::uint64_t end) const {
        return offset && *offset < end && (!layout->size || begin < *offset + *layout->size);
    }
};

/// One of the two types.
struct CastSide {
    const RecordLayout* layout = nullptr;
    /// The members, with a leading struct opened up and without padding members.
    std::vector<Field> fields;
    /// Set if the type is only an array of structs, as `Vertex items[]` is. `fields` are then its first element's.
    std::optional<Field> array;
    /// The structs that the type only wraps, outermost first.
    std::vector<const Record*> wrapped;

    std::string_view name() const { return layout->record->name; }
    /// Where a byte lies within its element of `array`, or the offset itself if there is no such array.
    std::uint64_t withinElement(std::uint64_t offset) const;
};

/// The first way in which two fields read their bytes differently.
struct FieldDifference {
    DifferenceKind kind = DifferenceKind::Offset;
    /// The field, or the part of it that differs: `vertices[0].uv`.
    std::string path;
    Contrast contrast;
    /// The first byte that the two read differently.
    std::uint64_t offset = 0;
};

/// Two fields that are meant to be the same.
struct FieldPair {
    Field source;
    Field target;
    std::optional<FieldDifference> difference;
    /// One is plainly a copy of the other, rather than a namesake in another variant of a tagged union.
    bool isCopy = false;
};

struct CastComparison {
    CastSide source;
    CastSide target;
    /// In the order of the source's fields. For two arrays of structs, the arrays themselves come last.
    std::vector<FieldPair> head;
    /// How many fields, from the first on, have the same offset and type on both sides, and are in no pair that
    /// differs.
    std::size_t agreeing = 0;
    /// There is no head, and the first scalars of two types of several members differ.
    bool startsDifferently = false;

    /// The first pair of the head that differs, if any does.
    const FieldPair* mismatch() const;
    /// Whether a pair is that of the two arrays, which can differ only in their strides.
    bool isOfArrays(const FieldPair& pair) const { return source.array && pair.source.layout == source.array->layout; }
};

CastComparison compareReferences(const RecordLayout& source, const RecordLayout& target);
/// What is unknown does not differ.
std::optional<FieldDifference> differenceOf(const Field& a, const Field& b);

} // namespace glslayout
