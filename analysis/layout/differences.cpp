#include "analysis/layout/differences.hpp"

#include "analysis/semantics/filler.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// What `shape` wraps, as far as `other` has no such wrapper.
const Shape& unwrapped(const Shape& shape, const Shape& other) {
    if (shape.members().size() != 1 || shape.members().front().offset != 0U)
        return shape;
    const Shape& inner = shape.members().front();
    return !other.is(ShapeKind::Struct) || inner.typeName == other.typeName ? unwrapped(inner, other) : shape;
}

/// Integers with no gap between them.
bool isIntegerRun(const Shape& shape) {
    if (shape.element)
        return shape.stride == shape.element->size && isIntegerRun(*shape.element);
    return shape.scalar && shape.scalar->isInteger();
}

bool areRegroupedIntegers(const Shape& a, const Shape& b) {
    if (!isIntegerRun(a) || !isIntegerRun(b) || (a.size != b.size && !a.isRuntimeSized && !b.isRuntimeSized))
        return false;
    const ScalarType& first = *a.innermost().scalar;
    const ScalarType& second = *b.innermost().scalar;
    return first == second || first.size != second.size;
}

class Comparer {
public:
    explicit Comparer(const Pairing& pairing) : pairing_(pairing) {}

    Comparison result;

    void compareMembers(MemberPair pair) {
        const auto [a, b] = pair;
        path_.push_back(pair);
        if (a && b) {
            compareNumbers(DifferenceKind::Offset, *a, *b, a->offset, b->offset);
            compareTypes(*a, *b);
        } else {
            result.differences.push_back({DifferenceKind::Unpaired, path_, a, b});
        }
        path_.pop_back();
    }

    void compareTypes(const Shape& a, const Shape& b) {
        compareContents(unwrapped(a, b), unwrapped(b, a));
        compareNumbers(DifferenceKind::Size, a, b, a.size, b.size);
        if (!a.typeName.empty() && !b.typeName.empty() && a.typeName != b.typeName)
            add(DifferenceKind::TypeName, a, b);
    }

private:
    void compareContents(const Shape& a, const Shape& b) {
        if (a.is(ShapeKind::Unknown) || b.is(ShapeKind::Unknown)) {
            result.unknownInFirst += b.is(ShapeKind::Unknown) ? 0 : 1;
        } else if (a.is(ShapeKind::Struct) && b.is(ShapeKind::Struct)) {
            compareStructs(a, b);
        } else if (a.is(ShapeKind::Array) && b.is(ShapeKind::Array)) {
            compareArrays(a, b);
        } else {
            compareValues(a, b);
        }
    }

    void compareStructs(const Shape& a, const Shape& b) {
        if (!comparedStructs_.emplace(a.memberList.get(), b.memberList.get()).second)
            return;
        for (const MemberPair pair : pairing_(a, b))
            compareMembers(pair);
    }

    void compareArrays(const Shape& a, const Shape& b) {
        compareContents(unwrapped(*a.element, *b.element), unwrapped(*b.element, *a.element));
        if (a.isRuntimeSized != b.isRuntimeSized)
            add(DifferenceKind::RuntimeSized, a, b, a.isRuntimeSized, b.isRuntimeSized);
        compareNumbers(DifferenceKind::ArrayLength, a, b, a.length, b.length);
        compareNumbers(DifferenceKind::ArrayStride, a, b, a.stride, b.stride);
    }

    void compareValues(const Shape& a, const Shape& b) {
        const auto differ = [](const auto& x, const auto& y) { return x && y && *x != *y; };
        if (differ(a.innermost().scalar, b.innermost().scalar))
            add(DifferenceKind::ScalarType, a, b);
        if (a.kind != b.kind || differ(a.length, b.length) || differ(a.rows, b.rows))
            add(DifferenceKind::Dimensions, a, b);
        if (a.is(ShapeKind::Matrix) && b.is(ShapeKind::Matrix)) {
            compareNumbers(DifferenceKind::MatrixOrder, a, b, a.isRowMajor, b.isRowMajor);
            compareNumbers(DifferenceKind::MatrixStride, a, b, a.stride, b.stride);
        }
    }

    void compareNumbers(DifferenceKind kind, const Shape& a, const Shape& b, Bytes inFirst, Bytes inSecond) {
        if (!inSecond)
            return;
        if (!inFirst)
            ++result.unknownInFirst;
        else if (inFirst == inSecond)
            ++result.agreed;
        else
            add(kind, a, b, *inFirst, *inSecond);
    }

    void add(DifferenceKind kind, const Shape& a, const Shape& b, std::uint64_t inFirst = 0,
             std::uint64_t inSecond = 0) {
        result.differences.push_back({kind, path_, &a, &b, inFirst, inSecond});
    }

    const Pairing& pairing_;
    std::vector<MemberPair> path_;
    std::set<std::pair<const void*, const void*>> comparedStructs_;
};

std::string describeType(const Shape* shape) {
    return shape->size ? format("`{}` ({})", shape->typeName, bytesText(*shape->size))
                       : format("`{}`", shape->typeName);
}

std::string describeMatrix(const Shape* matrix) {
    return format("{}-major with matrix stride {}", matrix->isRowMajor ? "row" : "column", matrix->stride.value_or(0));
}

} // namespace

bool Difference::isInPadding() const {
    return std::ranges::any_of(path, [](const MemberPair& pair) {
        return (pair.first && isFillerName(pair.first->name)) || (pair.second && isFillerName(pair.second->name));
    });
}

bool Difference::onlyRegroupsIntegers() const {
    if (is(DifferenceKind::Unpaired) || is(DifferenceKind::Offset))
        return false;
    return areRegroupedIntegers(*first, *second) ||
           (!path.empty() && areRegroupedIntegers(*path.back().first, *path.back().second));
}

std::vector<MemberPair> pairByName(const Shape& first, const Shape& second) {
    if (std::ranges::equal(first.members(), second.members(), {}, &MemberShape::name, &MemberShape::name))
        return pairByPosition(first, second);
    std::unordered_map<std::string_view, const MemberShape*> unpaired;
    for (const MemberShape& member : second.members())
        unpaired.try_emplace(member.name, &member);
    std::vector<MemberPair> pairs;
    for (const MemberShape& member : first.members()) {
        const auto namesake = unpaired.extract(member.name);
        pairs.push_back({&member, namesake ? namesake.mapped() : nullptr});
    }
    for (const MemberShape& member : second.members()) {
        if (unpaired.contains(member.name))
            pairs.push_back({nullptr, &member});
    }
    return pairs;
}

std::vector<MemberPair> pairByPosition(const Shape& first, const Shape& second) {
    const std::span<const MemberShape> a = first.members();
    const std::span<const MemberShape> b = second.members();
    std::vector<MemberPair> pairs(std::max(a.size(), b.size()));
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i] = {i < a.size() ? &a[i] : nullptr, i < b.size() ? &b[i] : nullptr};
    return pairs;
}

Comparison compareShapes(const Shape& first, const Shape& second, const Pairing& pairing) {
    Comparer comparer(pairing);
    comparer.compareTypes(first, second);
    return std::move(comparer.result);
}

Comparison compareMembers(const MemberShape& first, const MemberShape& second, const Pairing& pairing) {
    Comparer comparer(pairing);
    comparer.compareMembers({&first, &second});
    return std::move(comparer.result);
}

Contrast contrastOf(const Difference& difference) {
    const auto& [kind, path, first, second, inFirst, inSecond] = difference;
    switch (kind) {
    case DifferenceKind::Unpaired: return first ? Contrast{"is declared", "not"} : Contrast{"is missing", "declared"};
    case DifferenceKind::Offset: return {format("is at offset {}", inFirst), format("at {}", inSecond)};
    case DifferenceKind::ArrayStride: return {format("has stride {}", inFirst), format("{}", inSecond)};
    case DifferenceKind::Size: return {format("takes {}", bytesText(inFirst)), format("{}", inSecond)};
    case DifferenceKind::MatrixOrder:
    case DifferenceKind::MatrixStride: return {"is " + describeMatrix(first), describeMatrix(second)};
    default:
        return {"is " + describeType(path.empty() ? first : path.back().first),
                describeType(path.empty() ? second : path.back().second)};
    }
}

} // namespace glslayout
