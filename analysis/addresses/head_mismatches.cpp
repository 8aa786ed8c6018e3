#include "analysis/addresses/head_mismatches.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/comparison.hpp"
#include "analysis/layout/access.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// An access through a reference. An index that is not constant counts as 0.
struct Touch {
    std::uint64_t begin = 0;
    std::uint64_t end = UINT64_MAX;
    UseKind kind = UseKind::Load;
    Point point;
    /// Later accesses lie further into `Trace::uses`.
    const TracedUse* use = nullptr;
};

using Touches = std::vector<Touch>;
/// By address and by the type that they go through.
using TouchesOfAddresses = std::map<std::pair<ValueId, const Record*>, Touches>;

Touch touchOf(const Unit& unit, const TracedUse& use) {
    // A swizzle or a matrix's column touches its whole member.
    std::optional<Access> access;
    for (const Expr* part = use.whole; !access && part != &use.member->left(); part = &part->left())
        access = resolveAccess(*part, *use.bindings, unit.layouts);
    Touch touch{.kind = use.kind, .point = use.point, .use = &use};
    if (access && access->offset) {
        touch.begin = *access->offset;
        touch.end = access->layout->size ? touch.begin + *access->layout->size : UINT64_MAX;
    }
    return touch;
}

TouchesOfAddresses findTouches(const Unit& unit, const Trace& trace) {
    const ValueGraph& graph = trace.graph;
    TouchesOfAddresses all;
    for (const TracedUse& use : trace.uses) {
        if (!use.member)
            continue;
        // `nodes[i]` is an access through `nodes` too.
        const Value& reference = graph[use.reference];
        const bool isStep = reference.reference && (reference.op == Op::Add || reference.op == Op::Subtract);
        const Record* type = (*use.bindings)[use.member->left()].type->record;
        for (const ValueId address : std::set{use.reference, isStep ? reference.left : use.reference}) {
            Touches& touches = all[{graph.origin(address), type}];
            if (touches.size() < bounds::accessesOfCast)
                touches.push_back(touchOf(unit, use));
        }
    }
    return all;
}

/// The accesses through one of the two types.
class SideAccesses {
public:
    SideAccesses(const CastComparison& comparison, const CastSide& side, Field FieldPair::* inPair,
                 const Touches& touches)
        : all(touches), side_(side) {
        std::vector<Field> shared(side.fields.begin(),
                                  side.fields.begin() + static_cast<std::ptrdiff_t>(comparison.agreeing));
        for (const FieldPair& pair : comparison.head) {
            if (comparison.isOfArrays(pair) && pair.difference)
                shared.clear();
            else if (!comparison.isOfArrays(pair) && !pair.difference)
                shared.push_back(pair.*inPair);
        }
        for (const Touch& touch : all) {
            const auto isUnshared = [&](const Field& field) {
                return hits(touch, field) && std::ranges::find(shared, field.layout, &Field::layout) == shared.end();
            };
            if (std::ranges::any_of(side.fields, isUnshared))
                own.push_back(touch);
        }
    }

    const Touches& all;
    /// Those of fields that the other type lacks, or disagrees on.
    Touches own;

    bool isOnly(UseKind kind) const {
        return !all.empty() && std::ranges::all_of(all, [&](const Touch& touch) { return touch.kind == kind; });
    }

    bool reaches(const Field& field) const {
        return std::ranges::any_of(all, [&](const Touch& touch) { return hits(touch, field); });
    }

    /// Whether the type is there for atomics, and nothing else reaches this field through it.
    bool leavesToAtomics(const Field& field) const {
        const auto isAtomic = [](const Touch& touch) { return touch.kind == UseKind::Atomic; };
        return std::ranges::any_of(own, isAtomic) &&
               std::ranges::all_of(all, [&](const Touch& touch) { return isAtomic(touch) || !hits(touch, field); });
    }

private:
    bool hits(const Touch& touch, const Field& field) const {
        const std::uint64_t begin = side_.withinElement(touch.begin);
        return field.overlaps(begin, touch.end - (touch.begin - begin));
    }

    const CastSide& side_;
};

bool canMeet(const Trace& trace, const Touches& first, const Touches& second) {
    const auto pointsOf = [](const Touches& touches) {
        std::map<std::uint32_t, Point> points;
        for (const Touch& touch : touches)
            points.emplace(touch.point.block, touch.point);
        return points;
    };
    const std::map<std::uint32_t, Point> others = pointsOf(second);
    return std::ranges::any_of(pointsOf(first), [&](const auto& a) {
        return std::ranges::any_of(
            others, [&](const auto& b) { return trace.paths.canBothRun(trace.graph, a.second, b.second); });
    });
}

/// GLSL has few atomics on floats, so a second type calls the same bits integers.
bool isAtomicView(const Field& a, const SideAccesses& source, const Field& b, const SideAccesses& target) {
    const Scalar* first = a.layout->type->innermost().scalar;
    const Scalar* second = b.layout->type->innermost().scalar;
    const bool areSameBytes =
        a.offset == b.offset && a.layout->size == b.layout->size && first && second && first != second;
    return areSameBytes && (source.leavesToAtomics(a) || target.leavesToAtomics(b));
}

/// Whether a record is read and then replaced by one of another kind, as a free block is by a used one. The two
/// share no start, and all that they disagree on is written anew.
bool isRewritten(const CastComparison& comparison, const SideAccesses& source, const SideAccesses& target) {
    const auto isWrittenAnew = [&](const FieldPair& pair) { return !pair.difference || target.reaches(pair.target); };
    return comparison.agreeing == 0 && target.isOnly(UseKind::Store) && source.isOnly(UseKind::Load) &&
           source.all.back().use < target.all.front().use && std::ranges::all_of(comparison.head, isWrittenAnew);
}

std::optional<HeadMismatch> judge(const Trace& trace, const Reinterpretation& cast, const CastComparison& comparison,
                                  const SideAccesses& source, const SideAccesses& target) {
    // Without a conversion, the two types are siblings: both were made from a plain address.
    const bool isConversion = cast.earlierCast.empty();
    const bool usesBoth = !source.own.empty() && !target.own.empty();
    const bool mixesThem = usesBoth && canMeet(trace, source.own, target.own);
    const bool picksOne = usesBoth && !mixesThem;
    if (picksOne ||
        (!isConversion && !source.all.empty() && !target.all.empty() && !canMeet(trace, source.all, target.all)))
        return std::nullopt;

    for (std::size_t i = 0; i < comparison.head.size(); ++i) {
        const FieldPair& pair = comparison.head[i];
        const bool counts = pair.isCopy || mixesThem || isConversion;
        if (pair.difference && counts && !isAtomicView(pair.source, source, pair.target, target))
            return HeadMismatch{cast, i, isRewritten(comparison, source, target)};
    }
    if (!comparison.startsDifferently || !isConversion)
        return std::nullopt;
    const Field& start = comparison.target.fields.front();
    if (isAtomicView(comparison.source.fields.front(), source, start, target))
        return std::nullopt;
    // Memory is reused once it has served as the source type, or to hold a link or a count.
    const Scalar* written = start.layout->type->innermost().scalar;
    const bool mayBeReused = !source.all.empty() || !written || written->isInteger();
    return HeadMismatch{cast, std::nullopt, target.isOnly(UseKind::Store) && mayBeReused};
}

} // namespace

std::vector<HeadMismatch> findHeadMismatches(const Unit& unit, const Trace& trace,
                                             std::span<const TracedReinterpretation> casts) {
    std::map<std::pair<const Record*, const Record*>, CastComparison> comparisons;
    // Code may repeat one cast at each access.
    std::map<std::tuple<ValueId, const CastComparison*, bool>, std::optional<HeadMismatch>> verdicts;
    std::optional<TouchesOfAddresses> touches;
    std::set<TokenIndex> reported;
    std::vector<HeadMismatch> found;
    for (const TracedReinterpretation& cast : casts) {
        const RecordLayout* source = unit.layoutOf(*cast.source);
        const RecordLayout* target = unit.layoutOf(*cast.target);
        if (!source || !target || !cast.source->isFinished() || !cast.target->isFinished() ||
            reported.contains(cast.cast.begin))
            continue;
        const auto [known, isNew] = comparisons.try_emplace({cast.source, cast.target});
        if (isNew)
            known->second = compareReferences(*source, *target);
        const CastComparison& comparison = known->second;
        if (!comparison.mismatch() && !comparison.startsDifferently)
            continue;
        const auto [verdict, isFirst] = verdicts.try_emplace({cast.address, &comparison, cast.earlierCast.empty()});
        if (isFirst) {
            if (!touches)
                touches = findTouches(unit, trace);
            verdict->second =
                judge(trace, cast, comparison,
                      {comparison, comparison.source, &FieldPair::source, (*touches)[{cast.address, cast.source}]},
                      {comparison, comparison.target, &FieldPair::target, (*touches)[{cast.address, cast.target}]});
        }
        if (verdict->second) {
            found.emplace_back(*verdict->second).cast = cast;
            reported.insert(cast.cast.begin);
        }
    }
    return found;
}

} // namespace glslayout
