#include "analysis/addresses/field_pairs.hpp"

#include "analysis/support/text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Fields = std::span<const Field>;
/// For each field of the source, the place of its partner among the target's.
using Partners = std::vector<std::optional<std::size_t>>;

/// Similar names are looked for only among this many fields of each type, as each is compared with each.
constexpr std::size_t mostSimilarFields = 64;

bool haveSameType(const Field& a, const Field& b) {
    return isSameType(*a.layout->type, *b.layout->type);
}

/// Whether they would agree if they were at one offset, as `uint8_t[16]` and `uint[4]` would.
bool haveAlikeTypes(const Field& a, const Field& b) {
    return haveSameType(a, b) ||
           (a.layout->size && a.layout->size == b.layout->size && !differenceOf({a.layout}, {b.layout}));
}

/// `pos` is in `position`, `nodePos` and `node_position`. `id` is in `meshId`, but not in `idle` or `width`.
bool isPartOf(std::string_view part, std::string_view name) {
    const auto isWordEdge = [&](std::size_t at) {
        return at == 0 || at == name.size() || name[at] == '_' || name[at - 1] == '_' ||
               (isUpper(name[at]) && !isUpper(name[at - 1]));
    };
    constexpr std::size_t shortestAbbreviation = 3;
    for (std::size_t at = 0; part.size() > 1 && at + part.size() <= name.size(); ++at) {
        if (isWordEdge(at) && equalsIgnoringCase(part, name.substr(at, part.size())) &&
            (part.size() >= shortestAbbreviation || isWordEdge(at + part.size())))
            return true;
    }
    return false;
}

/// The one field whose name holds that of `field`, or is held in it. `pos` against `posX` and `posY` has none.
std::optional<std::size_t> soleSimilar(const Field& field, Fields others) {
    const auto isSimilar = [&](const Field& other) {
        return isPartOf(field.name(), other.name()) || isPartOf(other.name(), field.name());
    };
    if (std::ranges::count_if(others, isSimilar) != 1)
        return std::nullopt;
    return std::ranges::find_if(others, isSimilar) - others.begin();
}

/// `count` is not the other type's `vertexCount` if that type has a field of the same type right where `count` is.
bool isRenamedInPlace(const Field& field, Fields others, const Field& similar) {
    return field.name().size() < similar.name().size() &&
           std::ranges::any_of(
               others,
               [&](const Field& other) {
                   return &other != &similar && other.offset == field.offset && haveSameType(field, other);
               });
}

Partners partnersByName(Fields source, Fields target) {
    std::unordered_map<std::string_view, std::size_t> unpaired;
    for (std::size_t j = 0; j < target.size(); ++j)
        unpaired.try_emplace(target[j].name(), j);
    Partners partners(source.size());
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (const auto namesake = unpaired.extract(source[i].name()))
            partners[i] = namesake.mapped();
    }
    // A lone member has a name such as `value`, which says nothing.
    if (source.size() == 1 || target.size() == 1)
        return partners;
    source = source.first(std::min(source.size(), mostSimilarFields));
    target = target.first(std::min(target.size(), mostSimilarFields));
    for (std::size_t i = 0; i < source.size(); ++i) {
        const std::optional<std::size_t> j = partners[i] ? std::nullopt : soleSimilar(source[i], target);
        if (!j || soleSimilar(target[*j], source) != i)
            continue;
        const bool isByChance =
            isRenamedInPlace(source[i], target, target[*j]) || isRenamedInPlace(target[*j], source, source[i]);
        if (!isByChance && unpaired.erase(target[*j].name()) > 0)
            partners[i] = j;
    }
    return partners;
}

/// Under two packings, `uint kind; vec3 place;` and `uint tag; vec3 at;` are one head, whatever their names.
void addPartnersByType(const CastSide& source, const CastSide& target, Partners& partners) {
    if (source.layout->packing == target.layout->packing)
        return;
    const std::size_t alike =
        std::ranges::mismatch(source.fields, target.fields, haveSameType).in1 - source.fields.begin();
    std::vector<bool> isTaken(target.fields.size());
    for (const std::optional<std::size_t>& partner : partners) {
        if (partner)
            isTaken[*partner] = true;
    }
    // Padding members between them would be a cause other than packing.
    const auto follows = [](Fields fields, std::size_t i) {
        return i == 0 || fields[i].owner != fields[i - 1].owner || fields[i].layout == fields[i - 1].layout + 1;
    };
    for (std::size_t i = 0; alike > 1 && i < alike && follows(source.fields, i) && follows(target.fields, i); ++i) {
        if (!partners[i] && !isTaken[i])
            partners[i] = i;
    }
}

/// `uint depthBits` over `float depth`, or `vec4 positionAndRadius` over `vec3 position`: the new name tells of it.
bool isRenamedView(const Field& a, const Field& b, const FieldDifference& difference) {
    const bool isOfType =
        difference.kind == DifferenceKind::ScalarType || difference.kind == DifferenceKind::Dimensions;
    return a.name() != b.name() && isOfType &&
           (a.layout->size == b.layout->size || a.layout->type->scalar == b.layout->type->scalar);
}

/// `vec4 position` over `vec3 position`. If the extra component moves what follows, that is where the two differ.
bool isWiderVector(const Field& a, const Field& b) {
    const Type& first = *a.layout->type;
    const Type& second = *b.layout->type;
    return first.is(TypeKind::Vector) && second.is(TypeKind::Vector) && first.scalar == second.scalar &&
           a.offset == b.offset;
}

/// A type of one member is a deliberate view of the bytes, unless the other one holds the very same things.
std::vector<FieldPair> pairViews(const Field& a, const Field& b) {
    const Type& first = *a.layout->type;
    const Type& second = *b.layout->type;
    const bool areArrays = first.is(TypeKind::Array) && second.is(TypeKind::Array);
    if (areArrays ? !isSameType(*first.element, *second.element) : a.name() != b.name() || !isSameType(first, second))
        return {};
    // Lengths do not count, so that one can be a view of the other's start.
    MemberLayout unsized = *a.layout;
    unsized.size.reset();
    return {{a, b, differenceOf({&unsized, a.owner, a.offset}, b), true}};
}

} // namespace

std::vector<FieldPair> pairFields(const CastSide& source, const CastSide& target) {
    const Fields a = source.fields;
    const Fields b = target.fields;
    if (a.size() == 1 && b.size() == 1)
        return pairViews(a[0], b[0]);
    Partners partners = partnersByName(a, b);
    addPartnersByType(source, target, partners);
    const auto paired = static_cast<std::size_t>(std::ranges::count_if(partners, [](auto j) { return j.has_value(); }));
    const bool coversOneType = paired == a.size() || paired == b.size();

    std::vector<FieldPair> head;
    bool isLeading = true;
    for (std::size_t i = 0; i < a.size(); ++i) {
        isLeading &= partners[i] == i;
        if (!partners[i])
            continue;
        const Field& partner = b[*partners[i]];
        const bool isSameTyped = haveAlikeTypes(a[i], partner);
        const bool isSameNamed = a[i].name() == partner.name();
        // Far into two types, `float size` and `vec3 size` share a name by chance.
        const bool followsPair = i > 0 && partners[i - 1] == *partners[i] - 1;
        const bool isInPlace = i == 0 || partners[i] == 0U || followsPair || a[i].offset == partner.offset;
        if (!isSameTyped && !isLeading && !(isSameNamed && (coversOneType || isInPlace)))
            continue;
        std::optional<FieldDifference> difference = differenceOf(a[i], partner);
        if (difference && (isRenamedView(a[i], partner, *difference) || isWiderVector(a[i], partner)))
            difference.reset();
        // A tag is read through either type, before it is known which is right.
        const bool isTag = i == 0 && isLeading;
        const bool isOfBase = paired == a.size() && a.size() < b.size();
        head.push_back({a[i], partner, std::move(difference),
                        isTag || isOfBase || (isSameTyped && (coversOneType || isSameNamed))});
    }
    return head;
}

} // namespace glslayout
