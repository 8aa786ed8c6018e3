#include "analysis/addresses/comparison.hpp"

#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

void addFields(const RecordLayout& owner, Bytes start, std::vector<Field>& fields) {
    for (const MemberLayout& member : owner.members) {
        const Bytes offset = start && member.offset ? Bytes(*start + *member.offset) : std::nullopt;
        if (member.record && member.member->index == 0)
            addFields(*member.record, offset, fields);
        else if (!isFillerName(member.member->name))
            fields.push_back({&member, &owner, offset});
    }
}

const TypeLayout& unwrapped(const TypeLayout& layout) {
    const TypeLayout* inner = &layout;
    while (inner->record && inner->record->members.size() == 1)
        inner = &inner->record->members.front();
    return *inner;
}

/// A reference counts as the integer that it is. Null for a struct or an unknown type.
const Scalar* scalarOf(const TypeLayout& layout) {
    const Type& type = *layout.innermost().type;
    return type.is(TypeKind::Reference) ? &scalarNamed("uint64_t") : type.scalar;
}

const Scalar* firstScalarOf(const TypeLayout& layout) {
    const RecordLayout* record = layout.innermost().record;
    return record && !record->members.empty() ? firstScalarOf(record->members.front()) : scalarOf(layout);
}

/// Integers with no gap between them.
bool isIntegerRun(const TypeLayout& layout) {
    if (layout.element)
        return layout.stride == layout.element->size && isIntegerRun(*layout.element);
    return scalarOf(layout) && scalarOf(layout)->isInteger();
}

bool areRegrouped(const TypeLayout& a, const TypeLayout& b) {
    return isIntegerRun(a) && isIntegerRun(b) && (a.size == b.size || a.isRuntimeSized || b.isRuntimeSized) &&
           (scalarOf(a) == scalarOf(b) || scalarOf(a)->size != scalarOf(b)->size);
}

bool differ(Bytes a, Bytes b) {
    return a && b && *a != *b;
}

Difference differenceOfTypes(const TypeLayout& first, const TypeLayout& second) {
    const TypeLayout& a = unwrapped(first);
    const TypeLayout& b = unwrapped(second);
    const auto isKnown = [](const TypeLayout& layout) {
        return (layout.size || layout.isRuntimeSized) &&
               (!layout.record || layout.record->openedMembers <= limits::openedMembers);
    };
    if (!isKnown(a) || !isKnown(b) || areRegrouped(a, b))
        return Difference::None;
    if (a.element && b.element) {
        if (const Difference inner = differenceOfTypes(*a.element, *b.element); inner != Difference::None)
            return inner;
        // An unsized array covers any length.
        if (!a.isRuntimeSized && !b.isRuntimeSized && a.type->length != b.type->length)
            return Difference::Length;
        return differ(a.stride, b.stride) ? Difference::Stride : Difference::None;
    }
    if (a.record && b.record) {
        const bool agree = std::ranges::equal(a.record->members, b.record->members, [](const auto& x, const auto& y) {
            return !differ(x.offset, y.offset) && differenceOfTypes(x, y) == Difference::None;
        });
        return agree ? Difference::None : a.type->record == b.type->record ? Difference::Members : Difference::Type;
    }
    if (!isSameType(*a.type, *b.type))
        return Difference::Type;
    return a.isRowMajor != b.isRowMajor || differ(a.stride, b.stride) ? Difference::MatrixLayout : Difference::None;
}

std::vector<FieldPair> headOf(std::span<const Field> source, std::span<const Field> target) {
    std::unordered_map<std::string_view, const Field*> inTarget;
    for (const Field& field : target)
        inTarget.try_emplace(field.name(), &field);
    std::vector<FieldPair> shared;
    for (const Field& field : source) {
        if (const auto namesake = inTarget.extract(field.name()))
            shared.push_back({field, *namesake.mapped(), differenceOf(field, *namesake.mapped())});
    }
    if (shared.size() == source.size() || shared.size() == target.size())
        return shared;

    std::vector<FieldPair> head;
    for (std::size_t i = 0; i < shared.size(); ++i) {
        const FieldPair& pair = shared[i];
        const bool continuesRun = head.size() == i && pair.source.layout == source[i].layout &&
                                  pair.target.layout == target[i].layout && source[0].name() == target[0].name();
        if (continuesRun || pair.source.layout == source[0].layout || pair.target.layout == target[0].layout)
            head.push_back(pair);
    }
    return head;
}

std::string describeSize(const TypeLayout& layout) {
    return layout.size ? format("`{}` ({})", spell(*layout.type), bytesText(*layout.size))
                       : format("`{}`", spell(*layout.type));
}

std::string describeMatrix(const TypeLayout& layout) {
    const TypeLayout& matrix = unwrapped(layout.innermost()).innermost();
    return format("{}-major with matrix stride {}", matrix.isRowMajor ? "row" : "column", matrix.stride.value_or(0));
}

std::string describeStrides(const TypeLayout& layout) {
    std::string text;
    for (const Bytes stride : unwrapped(layout).arrayStrides())
        appendItem(text, " and ", std::to_string(stride.value_or(0)));
    return text;
}

} // namespace

const FieldPair* CastComparison::mismatch() const {
    const auto found =
        std::ranges::find_if(head, [](const FieldPair& pair) { return pair.difference != Difference::None; });
    return found == head.end() ? nullptr : &*found;
}

Difference differenceOf(const Field& a, const Field& b) {
    return differ(a.offset, b.offset) ? Difference::Offset : differenceOfTypes(*a.layout, *b.layout);
}

CastComparison compareReferences(const RecordLayout& source, const RecordLayout& target) {
    CastComparison comparison{&source, &target};
    std::vector<Field>& a = comparison.sourceFields;
    std::vector<Field>& b = comparison.targetFields;
    addFields(source, 0, a);
    addFields(target, 0, b);
    const auto agree = [](const Field& x, const Field& y) {
        return x.offset && y.offset && x.layout->cause.empty() && y.layout->cause.empty() &&
               differenceOf(x, y) == Difference::None;
    };
    comparison.agreeing = std::ranges::mismatch(a, b, agree).in1 - a.begin();
    if (a.empty() || b.empty() || comparison.isView())
        return comparison;

    comparison.head = headOf(a, b);
    if (comparison.head.empty() && a.size() > 1 && b.size() > 1 && a[0].offset == b[0].offset) {
        const Scalar* first = firstScalarOf(*a[0].layout);
        const Scalar* second = firstScalarOf(*b[0].layout);
        comparison.startsDifferently = first && second && first != second && comparison.agreeing == 0;
    }
    return comparison;
}

std::string describe(const CastComparison& comparison, const FieldPair& pair) {
    const auto sentence = [&](std::string_view verb, const std::string& inSource, const std::string& inTarget) {
        return format("`{}` {} {} in `{}` ({}) but {} in `{}` ({})", pair.source.name(), verb, inSource,
                      comparison.source->record->name, nameOf(comparison.source->packing), inTarget,
                      comparison.target->record->name, nameOf(comparison.target->packing));
    };
    const MemberLayout& a = *pair.source.layout;
    const MemberLayout& b = *pair.target.layout;
    switch (pair.difference) {
    case Difference::Offset:
        return sentence("is", format("at offset {}", *pair.source.offset), format("at {}", *pair.target.offset));
    case Difference::Stride: return sentence("has stride", describeStrides(a), describeStrides(b));
    case Difference::MatrixLayout: return sentence("is", describeMatrix(a), describeMatrix(b));
    case Difference::Members:
        return sentence("is", describeSize(a), format("{}, with its members laid out otherwise,", describeSize(b)));
    default: return sentence("is", describeSize(a), describeSize(b));
    }
}

} // namespace glslayout
