#include "analysis/addresses/comparison.hpp"

#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"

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

/// A reference counts as the integer that it is. Null for a struct or an unknown type.
const Scalar* scalarOf(const TypeLayout& layout) {
    const Type& type = *layout.innermost().type;
    return type.is(TypeKind::Reference) ? &scalarNamed("uint64_t") : type.scalar;
}

const Scalar* firstScalarOf(const TypeLayout& layout) {
    const RecordLayout* record = layout.innermost().record;
    return record && !record->members.empty() ? firstScalarOf(record->members.front()) : scalarOf(layout);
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
    for (const auto [first, second] : std::span(difference.path).first(difference.path.size() - 1)) {
        path += first->name;
        for (const Shape* array = first; array->element; array = array->element.get())
            path += "[0]";
        path += '.';
        if (difference.is(DifferenceKind::Offset)) {
            difference.inFirst += first->offset.value_or(0);
            difference.inSecond += second->offset.value_or(0);
        }
    }
    return {difference.kind, path + difference.path.back().first->name, contrastOf(difference)};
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

} // namespace

const FieldPair* CastComparison::mismatch() const {
    const auto found = std::ranges::find_if(head, [](const FieldPair& pair) { return pair.difference.has_value(); });
    return found == head.end() ? nullptr : &*found;
}

std::optional<FieldDifference> differenceOf(const Field& a, const Field& b) {
    Shapes shapes;
    MemberShape first = shapes.of(*a.layout);
    MemberShape second = shapes.of(*b.layout);
    first.offset = a.offset;
    second.offset = b.offset;
    const std::vector<Difference> differences = compareMembers(first, second, pairByPosition).differences;
    const auto found = std::ranges::find_if(differences, changesWhatIsRead);
    return found == differences.end() ? std::nullopt : std::optional(describeFromAddress(*found));
}

CastComparison compareReferences(const RecordLayout& source, const RecordLayout& target) {
    CastComparison comparison{&source, &target};
    std::vector<Field>& a = comparison.sourceFields;
    std::vector<Field>& b = comparison.targetFields;
    addFields(source, 0, a);
    addFields(target, 0, b);
    const auto agree = [](const Field& x, const Field& y) {
        return x.offset && y.offset && x.layout->cause.empty() && y.layout->cause.empty() && !differenceOf(x, y);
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
    const auto& [kind, path, contrast] = *pair.difference;
    return format("`{}` {} in `{}` ({}) but {} in `{}` ({})", path, contrast.first, comparison.source->record->name,
                  nameOf(comparison.source->packing), contrast.second, comparison.target->record->name,
                  nameOf(comparison.target->packing));
}

} // namespace glslayout
