#pragma once

// Two reference types laid over the same address.

#include "analysis/layout/differences.hpp"

namespace glslayout {

/// A member of a reference type, or of a struct that leads it.
struct Field {
    const MemberLayout* layout = nullptr;
    const RecordLayout* owner = nullptr;
    /// From the address.
    Bytes offset;

    std::string_view name() const { return layout->member->name; }
};

/// The first way in which two fields read their bytes differently.
struct FieldDifference {
    DifferenceKind kind = DifferenceKind::Offset;
    /// The field, or the part of it that differs: `vertices[0].uv`.
    std::string path;
    Contrast contrast;
};

struct FieldPair {
    Field source;
    Field target;
    std::optional<FieldDifference> difference;
};

struct CastComparison {
    const RecordLayout* source = nullptr;
    const RecordLayout* target = nullptr;
    /// The members, with a leading struct opened up and without fillers.
    std::vector<Field> sourceFields;
    std::vector<Field> targetFields;
    /// How many of those, from the first on, have the same offset and type on both sides, whatever their names.
    std::size_t agreeing = 0;
    /// The fields whose names show that they are meant to be the same.
    std::vector<FieldPair> head;
    /// No name is shared, and the first scalars of two records of several members differ in type.
    bool startsDifferently = false;

    /// Each side is a single member, so the cast is a deliberate view of the same bytes.
    bool isView() const { return sourceFields.size() == 1 && targetFields.size() == 1; }
    /// The first pair of the head that differs, if any does.
    const FieldPair* mismatch() const;
};

CastComparison compareReferences(const RecordLayout& source, const RecordLayout& target);
/// What is unknown does not differ.
std::optional<FieldDifference> differenceOf(const Field& a, const Field& b);

/// A sentence with the numbers: "`place` is at offset 16 in `Basic` (std430) but at 4 in `Full` (scalar)".
std::string describe(const CastComparison& comparison, const FieldPair& pair);

} // namespace glslayout
