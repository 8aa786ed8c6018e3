#include "analysis/addresses/comparison.hpp"

#include "analysis/addresses/field_pairs.hpp"
#include "analysis/semantics/filler.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

bool isData(const MemberLayout& member) {
    return !isFillerName(member.member->name);
}

/// Opens up the struct that leads a type, unless the other type holds the same one further in, and the first struct
/// that the other type only wraps. `isAll` says that the type has nothing besides `owner`.
void addFields(CastSide& side, const RecordLayout& owner, Bytes start, const CastSide& other, bool isAll) {
    const bool isAlone = isAll && std::ranges::count_if(owner.members, isData) == 1;
    bool isFirst = true;
    for (const MemberLayout& member : owner.members) {
        if (!isData(member))
            continue;
        const Field field{&member, &owner, start && member.offset ? Bytes(*start + *member.offset) : std::nullopt};
        const auto isNamesake = [&](const Field& each) {
            return each.name() == field.name() && isSameType(*each.layout->type, *member.type);
        };
        const bool isLeading = std::exchange(isFirst, false) && std::ranges::none_of(other.fields, isNamesake);
        const bool isWholeArray =
            isLeading && isAlone && !side.array && member.element && member.element->record && member.stride > 0U;
        const bool isMovedBase =
            member.record && std::ranges::count(other.wrapped, member.record->record) > 0 &&
            std::ranges::all_of(side.fields, [&](const Field& each) { return each.owner == &owner; });
        if (isWholeArray)
            side.array = field;
        if (isLeading && isAlone && member.record)
            side.wrapped.push_back(member.record->record);
        if (isWholeArray || isMovedBase || (isLeading && member.record))
            addFields(side, *member.innermost().record, field.offset, other, isAlone);
        else
            side.fields.push_back(field);
    }
}

CastSide sideOf(const RecordLayout& layout, const CastSide& other = {}) {
    CastSide side{&layout};
    addFields(side, layout, 0, other, true);
    return side;
}

/// A reference counts as the integer that it is. Null for an unknown type.
const Scalar* firstScalarOf(const TypeLayout& layout) {
    const TypeLayout& inner = layout.innermost();
    if (inner.record && !inner.record->members.empty())
        return firstScalarOf(inner.record->members.front());
    return inner.type->is(TypeKind::Reference) ? &scalarNamed("uint64_t") : inner.type->scalar;
}

/// A runtime-sized array covers any length, and a size matters only through the offsets and strides that it changes.
bool changesWhatIsRead(const Difference& difference) {
    return !difference.is(DifferenceKind::RuntimeSized) && !difference.is(DifferenceKind::Size) &&
           !difference.is(DifferenceKind::TypeName) && !difference.onlyRegroupsIntegers();
}

/// With offsets from the address, rather than from the struct that the member is in.
FieldDifference describeFromAddress(Difference difference) {
    if (difference.is(DifferenceKind::Unpaired)) {
        difference.path.pop_back();
        difference.kind = DifferenceKind::Dimensions;
    }
    std::string path;
    std::uint64_t inFirst = 0;
    std::uint64_t inSecond = 0;
    for (const MemberPair& step : difference.path) {
        inFirst += step.first->offset.value_or(0);
        inSecond += step.second->offset.value_or(0);
        path += step.first->name;
        if (&step == &difference.path.back())
            break;
        for (const Shape* array = step.first; array->element; array = array->element.get())
            path += "[0]";
        path += '.';
    }
    std::uint64_t offset = std::min(inFirst, inSecond);
    if (difference.is(DifferenceKind::Offset))
        std::tie(difference.inFirst, difference.inSecond) = std::pair(inFirst, inSecond);
    else if (difference.is(DifferenceKind::ArrayStride))
        offset += std::min(difference.inFirst, difference.inSecond);
    return {difference.kind, std::move(path), contrastOf(difference), offset};
}

std::optional<FieldDifference> firstDifference(MemberShape a, Bytes offsetOfA, MemberShape b, Bytes offsetOfB) {
    a.offset = offsetOfA;
    b.offset = offsetOfB;
    const std::vector<Difference> differences = compareMembers(a, b, pairByPosition).differences;
    const auto found = std::ranges::find_if(differences, changesWhatIsRead);
    return found == differences.end() ? std::nullopt : std::optional(describeFromAddress(*found));
}

/// `struct Edge { Vertex from, to; }` against `Vertex`.
bool isMadeOf(const Field& array, const Field& other) {
    return std::ranges::all_of(array.layout->element->record->members, [&](const MemberLayout& member) {
        return member.type->innermost().record == other.layout->type->element->record;
    });
}

/// The elements of two arrays are compared field by field, which leaves their strides.
FieldPair pairArrays(const Field& a, const Field& b) {
    const auto stepsOf = [](const Field& array) {
        const Shape steps{
            .kind = ShapeKind::Array, .stride = array.layout->stride, .element = std::make_shared<Shape>()};
        return MemberShape{steps, std::string(array.name())};
    };
    return {a, b, firstDifference(stepsOf(a), a.offset, stepsOf(b), b.offset), true};
}

std::size_t countAgreeing(const CastComparison& comparison) {
    std::unordered_set<const MemberLayout*> mismatched;
    for (const FieldPair& pair : comparison.head) {
        if (pair.difference)
            mismatched.insert({pair.source.layout, pair.target.layout});
    }
    const auto agree = [&](const Field& a, const Field& b) {
        return a.offset && b.offset && a.layout->cause.empty() && b.layout->cause.empty() &&
               !mismatched.contains(a.layout) && !mismatched.contains(b.layout) && !differenceOf(a, b);
    };
    const std::vector<Field>& fields = comparison.source.fields;
    return std::ranges::mismatch(fields, comparison.target.fields, agree).in1 - fields.begin();
}

} // namespace

std::uint64_t CastSide::withinElement(std::uint64_t offset) const {
    const std::uint64_t start = array ? array->offset.value_or(0) : 0;
    return array && offset >= start ? start + (offset - start) % *array->layout->stride : offset;
}

const FieldPair* CastComparison::mismatch() const {
    const auto found = std::ranges::find_if(head, [](const FieldPair& pair) { return pair.difference.has_value(); });
    return found == head.end() ? nullptr : &*found;
}

std::optional<FieldDifference> differenceOf(const Field& a, const Field& b) {
    Shapes shapes;
    return firstDifference(shapes.of(*a.layout), a.offset, shapes.of(*b.layout), b.offset);
}

CastComparison compareReferences(const RecordLayout& source, const RecordLayout& target) {
    CastComparison comparison{sideOf(source, sideOf(target)), sideOf(target, sideOf(source))};
    const CastSide& a = comparison.source;
    const CastSide& b = comparison.target;
    if (a.fields.empty() || b.fields.empty())
        return comparison;
    comparison.head = pairFields(a, b);
    if (a.array && b.array && !comparison.head.empty() && !isMadeOf(*a.array, *b.array) &&
        !isMadeOf(*b.array, *a.array))
        comparison.head.push_back(pairArrays(*a.array, *b.array));
    comparison.agreeing = countAgreeing(comparison);

    const auto isRecord = [](const CastSide& side) { return side.fields.size() > 1 && !side.array; };
    if (comparison.head.empty() && isRecord(a) && isRecord(b) && a.fields[0].offset == b.fields[0].offset) {
        const Scalar* first = firstScalarOf(*a.fields[0].layout);
        const Scalar* second = firstScalarOf(*b.fields[0].layout);
        comparison.startsDifferently = first && second && first != second && comparison.agreeing == 0;
    }
    return comparison;
}

} // namespace glslayout
