#include "analysis/addresses/addresses.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/head_mismatches.hpp"
#include "analysis/addresses/misalignment.hpp"

#include <map>
#include <set>

namespace glslayout {
namespace {

const Record* targetOf(const Trace& trace, const TracedCast& cast) {
    return trace.graph[cast.result].reference;
}

const Record* sourceOf(const Trace& trace, const TracedCast& cast) {
    const ValueGraph& graph = trace.graph;
    return graph.constantOf(cast.result) ? nullptr : graph[graph[cast.result].left].reference;
}

bool isWorse(const Misalignment& a, const Misalignment& b) {
    return a.isBug() != b.isBug() ? a.isBug() : a.alignment < b.alignment;
}

std::vector<Cast> gatherCasts(const Unit& unit, const Trace& trace) {
    const std::vector<std::optional<Misalignment>> faults = findMisalignments(unit, trace);
    std::vector<Cast> casts;
    std::unordered_map<const Expr*, std::size_t> placeOf;
    for (std::size_t i = 0; i < trace.casts.size(); ++i) {
        const TracedCast& run = trace.casts[i];
        const auto [place, isFirstRun] = placeOf.try_emplace(run.expr, casts.size());
        if (isFirstRun)
            casts.push_back({run.expr->range, run.expr->left().token, targetOf(trace, run)});
        Cast& cast = casts[place->second];
        if (!cast.source)
            cast.source = sourceOf(trace, run);
        if (faults[i] && (!cast.misalignment || isWorse(*faults[i], *cast.misalignment)))
            cast.misalignment = faults[i];
    }
    return casts;
}

std::vector<TracedReinterpretation> findReinterpretations(const Trace& trace) {
    std::vector<TracedReinterpretation> found;
    std::set<std::pair<const Expr*, const Record*>> paired;
    std::unordered_map<ValueId, std::vector<const TracedCast*>> castsOf;
    for (const TracedCast& cast : trace.casts) {
        if (trace.graph.constantOf(cast.result))
            continue;
        const Record* target = targetOf(trace, cast);
        const auto isNew = [&](const Record* source) {
            return source && source != target && !paired.contains({cast.expr, source});
        };
        const auto pairWith = [&](const Record* source, TokenRange earlierCast) {
            paired.emplace(cast.expr, source);
            found.push_back({{cast.expr->range, source, target, earlierCast}, trace.graph.origin(cast.result)});
        };
        // A cast back to the type that the address came with is never a mismatch.
        const ValueId address = trace.graph.origin(cast.result);
        if (trace.graph[address].reference == target)
            continue;
        for (const Record* source : {sourceOf(trace, cast), trace.graph[address].reference}) {
            if (isNew(source))
                pairWith(source, {});
        }
        std::vector<const TracedCast*>& earlierCasts = castsOf[address];
        for (const TracedCast* earlier : earlierCasts) {
            const bool isReversed = paired.contains({earlier->expr, target});
            if (isNew(targetOf(trace, *earlier)) && !isReversed &&
                trace.paths.canBothRun(trace.graph, earlier->point, cast.point))
                pairWith(targetOf(trace, *earlier), earlier->expr->range);
        }
        if (earlierCasts.size() == bounds::castsOfAddress)
            earlierCasts.erase(earlierCasts.begin());
        earlierCasts.push_back(&cast);
    }
    return found;
}

std::vector<NullAccess> findNullAccesses(const Trace& trace) {
    const auto isNull = [&](const TracedUse& use) { return trace.graph.constantOf(use.reference) == 0; };
    std::map<TokenIndex, const TracedUse*> candidates;
    for (const TracedUse& use : trace.uses) {
        if (use.member && isNull(use) && !use.isUpToCaller)
            candidates.try_emplace(use.member->token, &use);
    }
    for (const TracedUse& use : trace.uses) {
        if (use.member && !isNull(use))
            candidates.erase(use.member->token);
    }
    std::vector<NullAccess> found;
    for (const auto& [token, use] : candidates) {
        const Value& reference = trace.graph[use->reference];
        found.push_back({use->member->range, (*use->bindings)[*use->member].symbol->asMember(),
                         reference.op == Op::Cast ? trace.casts[reference.number].expr->range : TokenRange{}});
    }
    return found;
}

} // namespace

Addresses analyseAddresses(const Unit& unit, std::span<const Body> bodies) {
    const Trace trace = traceAddresses(unit, bodies);
    const std::vector<TracedReinterpretation> pairs = findReinterpretations(trace);
    return {gatherCasts(unit, trace),
            {pairs.begin(), pairs.end()},
            findHeadMismatches(unit, trace, pairs),
            findNullAccesses(trace)};
}

} // namespace glslayout
