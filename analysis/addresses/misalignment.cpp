#include "analysis/addresses/misalignment.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/choices.hpp"
#include "analysis/addresses/ranges.hpp"
#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/addresses/sampling.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

using Cause = Misalignment::Cause;

/// Of a choice among more than two values, the form keeps only the common factor of their differences.
bool isOneBranch(const ValueGraph& graph, ValueId id) {
    return graph[id].op == Op::Merge && graph[graph[id].left].op != Op::Merge;
}

/// The least alignment that an address is sure to have for some invocation.
std::optional<Misalignment> judge(const ValueGraph& graph, const LinearForm& address) {
    std::uint64_t doubt = alignmentOf(0);
    std::uint64_t slack = alignmentOf(0);
    for (const Term& term : address.terms) {
        if (term.spread == Spread::Doubtful)
            doubt = std::min(doubt, alignmentOf(term.step));
        else if (term.spread == Spread::Base || term.spread == Spread::Unspecified)
            slack = std::min(slack, alignmentOf(term.step));
    }
    std::optional<Misalignment> finest;
    const auto consider = [&](Cause cause, std::uint64_t amount) {
        if (alignmentOf(amount) < (finest ? finest->alignment : doubt))
            finest = {cause, amount, alignmentOf(amount)};
    };
    const bool isLoose = address.hasLooseOffset();
    for (const Term& term : address.terms) {
        const std::uint64_t step = magnitudeOf(term.step);
        if (term.spread == Spread::Counting || (term.spread == Spread::Data && step > 1 && !isLoose))
            consider(Cause::Step, step);
        else if (term.spread == Spread::Branching)
            consider(isOneBranch(graph, term.variable) ? Cause::Branch : Cause::Multiple, step);
    }
    if (!isLoose && alignmentOf(address.constant) < slack)
        consider(address.terms.empty() ? Cause::Literal : Cause::Remainder, address.constant);
    return finest;
}

/// The same from samples. They show a constant's remainder only if nothing in the address could cancel it.
Misalignment judge(const Samples& samples, const LinearForm& address) {
    std::uint64_t slack = address.hasLooseOffset() ? 1 : samples.stepAlignment;
    for (const Term& term : address.terms) {
        if (term.spread == Spread::Base || term.spread == Spread::Unspecified ||
            (term.spread == Spread::Doubtful && magnitudeOf(term.step) == 1))
            slack = std::min(slack, alignmentOf(term.step));
    }
    const std::uint64_t remainder = samples.example % slack;
    return remainder == 0 ? Misalignment{Cause::Multiple, samples.stepAlignment, samples.stepAlignment}
                          : Misalignment{Cause::Remainder, remainder, alignmentOf(remainder)};
}

class Judge {
public:
    Judge(const Unit& unit, const Trace& trace) : unit_(unit), trace_(trace), forms_(unit, trace.graph, trace.paths) {}

    std::vector<std::optional<Misalignment>> run() {
        for (const TracedCast& cast : trace_.casts) {
            if (mayBeMisaligned(cast))
                usesOf_[cast.result];
        }
        if (!usesOf_.empty()) {
            for (const TracedUse& use : trace_.uses)
                creditToCasts(use);
        }
        std::vector<std::optional<Misalignment>> faults;
        faults.reserve(trace_.casts.size());
        for (const TracedCast& cast : trace_.casts) {
            // A reference that is already reported is not reported again where it is cast on.
            const Value& operand = graph()[graph()[cast.result].left];
            const bool isRepeat = operand.op == Op::Cast && faults[operand.number] && faults[operand.number]->isBug();
            faults.push_back(usesOf_.contains(cast.result) && !isRepeat ? worstFault(cast) : std::nullopt);
        }
        return faults;
    }

private:
    const ValueGraph& graph() const { return trace_.graph; }
    const RecordLayout* layoutOf(const TracedCast& cast) const {
        return unit_.layoutOf(*graph()[cast.result].reference);
    }

    std::uint64_t promisedBy(const TracedCast& cast) const {
        return layoutOf(cast) ? layoutOf(cast)->referenceAlignment.value_or(1) : 1;
    }

    /// Finds the casts that a used reference may have come from. Stepping a reference keeps its remainder.
    void creditToCasts(const TracedUse& use) {
        std::vector<ValueId> found{use.reference};
        for (std::size_t i = 0; i < found.size() && i < bounds::scalarsInVariable; ++i) {
            const Value& value = graph()[found[i]];
            if (const auto uses = usesOf_.find(found[i]); uses != usesOf_.end())
                uses->second.push_back(&use);
            if (value.op == Op::Cast || value.isInput())
                continue;
            for (const ValueId operand : {value.left, value.right}) {
                if (graph()[operand].reference && std::ranges::find(found, operand) == found.end())
                    found.push_back(operand);
            }
        }
    }

    /// Null where samples have nothing to add to the linear form.
    const Samples* samplesOf(ValueId address, std::uint64_t promised) {
        const auto isTooFine = [&](const Term& term) {
            return magnitudeOf(term.step) == 1 ? term.spread == Spread::Doubtful
                                               : term.spread != Spread::Base && alignmentOf(term.step) < promised;
        };
        if (std::ranges::none_of(forms_.of(address).terms, isTooFine))
            return nullptr;
        const auto [known, isNew] = samples_.try_emplace(address);
        if (isNew)
            known->second = sample(graph(), forms_, address);
        return known->second ? &*known->second : nullptr;
    }

    /// A quick test that leaves conditions aside.
    bool mayBeMisaligned(const TracedCast& cast) {
        const ValueId address = graph()[cast.result].left;
        const LinearForm form = forms_.of(address);
        const std::optional<Misalignment> fault = judge(graph(), form);
        if (fault && fault->alignment < promisedBy(cast))
            return true;
        const Samples* samples = samplesOf(address, promisedBy(cast));
        return samples && judge(*samples, form).alignment < promisedBy(cast);
    }

    /// `i % 4 == 0` tells only of the terms that `i` is in. `(base + 8) % 16 == 0` tells of the constant too.
    bool mayCheckWholeAddress(const Tests& tests, ValueId address) {
        const auto isPlain = [&](const Term& term) {
            const Op op = graph()[term.variable].op;
            return graph()[term.variable].isInput() || op == Op::Reloaded || (op == Op::Loop && isFree(term.spread));
        };
        if (tests.remainders.empty() && tests.equalities.empty())
            return tests.isIncomplete;
        std::vector<ValueId> variables;
        for (const Term& term : forms_.of(address).terms)
            variables.push_back(term.variable);
        std::vector<ValueId> tested = tests.equalities;
        for (const ValueId value : tests.remainders) {
            const LinearForm form = forms_.of(value);
            if (form.constant != 0 || !std::ranges::all_of(form.terms, isPlain) ||
                !mayShareInput(graph(), {&value, 1}, variables))
                tested.push_back(value);
        }
        return tests.isIncomplete || mayShareInput(graph(), tested, {&address, 1});
    }

    /// The fault that a cast's address still has where code under `guard` uses it.
    std::optional<Misalignment> faultUnder(const TracedCast& cast, GuardId guard) {
        const ValueId address = graph()[cast.result].left;
        const std::uint64_t promised = promisedBy(cast);
        const AddressChoices choices(graph(), trace_.paths, forms_, address, promised);
        const Samples* samples = samplesOf(address, promised);
        LinearForm form = forms_.of(address);
        bool hasHostFlag = false;
        bool areSamplesReachable = samples != nullptr;
        for (const GuardId each : std::set{cast.point.guard, guard}) {
            const Tests tests = trace_.paths.testsOf(graph(), each);
            if (mayCheckWholeAddress(tests, cast.result))
                return std::nullopt;
            hasHostFlag |= tests.hasHostFlag;
            areSamplesReachable =
                areSamplesReachable && !tests.mayConstrain(graph(), address) && choices.areFree(samples->choices, each);
            const Ranges ranges(graph(), forms_, tests.orderings);
            for (Term& term : form.terms) {
                const bool isFixed = ranges.mayFix(term.variable);
                areSamplesReachable &= !isFixed;
                const bool isRuledOut = alignmentOf(term.step) < promised &&
                                        (isFixed || tests.mayConstrain(graph(), term.variable) ||
                                         (term.spread == Spread::Branching && !choices.isFree(term, each)));
                term.spread = isRuledOut ? Spread::Doubtful : term.spread;
            }
        }
        std::optional<Misalignment> fault = judge(graph(), form);
        if (samples) {
            // Samples overrule a step that they never take, and find one that the form cannot show.
            const Misalignment seen = judge(*samples, form);
            const bool isFound = fault && fault->alignment < promised;
            if (isFound ? fault->isOfStep() && seen.alignment > fault->alignment : areSamplesReachable)
                fault = seen;
        }
        if (!fault || fault->alignment >= promised)
            return std::nullopt;
        fault->isUpToHost = hasHostFlag && !breaksWhateverTheData(std::move(form), promised);
        return fault;
    }

    /// Whether the fault remains if the host supplies just the right numbers.
    bool breaksWhateverTheData(LinearForm form, std::uint64_t promised) const {
        bool hasData = false;
        for (Term& term : form.terms) {
            const bool isScaledData = magnitudeOf(term.step) > 1 && alignmentOf(term.step) < promised &&
                                      (term.spread == Spread::Data || term.spread == Spread::Doubtful) &&
                                      !ValueInputs(graph(), {&term.variable, 1}).ofKind(graph(), Op::Loaded).empty();
            hasData |= isScaledData;
            term.spread = isScaledData ? Spread::Unspecified : term.spread;
        }
        const std::optional<Misalignment> fault = judge(graph(), form);
        return !hasData || (fault && fault->alignment < promised);
    }

    std::uint64_t claimOf(const TracedUse& use, const RecordLayout& layout) const {
        switch (use.kind) {
        case UseKind::Load:
        case UseKind::Store: return claimedBy(*use.whole, *use.bindings, unit_.layouts);
        case UseKind::Atomic: {
            const Scalar* scalar = (*use.bindings)[*use.whole].type->scalar;
            return scalar ? scalar->size : 1;
        }
        case UseKind::Escape: return claimedByFirstMember(layout);
        default: return 1;
        }
    }

    std::optional<Misalignment> worstFault(const TracedCast& cast) {
        const LinearForm address = forms_.of(graph()[cast.result].left);
        if (address.terms.empty() && isNoneMarker(address.constant))
            return std::nullopt;

        const TracedUse unseen{cast.result, cast.point, UseKind::Escape};
        std::vector<const TracedUse*>& uses = usesOf_[cast.result];
        if (uses.empty())
            uses.push_back(&unseen);
        std::map<GuardId, std::optional<Misalignment>> faults;
        std::optional<Misalignment> worst;
        bool hasGuardedAccess = false;
        for (const TracedUse* use : uses) {
            const auto [known, isNew] = faults.try_emplace(use->point.guard);
            if (isNew && faults.size() <= bounds::accessesOfCast)
                known->second = faultUnder(cast, use->point.guard);
            std::optional<Misalignment> fault = known->second;
            if (!fault) {
                hasGuardedAccess |= use->member != nullptr;
                continue;
            }
            fault->claimed = claimOf(*use, *layoutOf(cast));
            fault->access = use->whole ? use->whole->range : TokenRange{};
            fault->call = cast.call ? cast.call->range : TokenRange{};
            const auto rank = [](const Misalignment& each) {
                return std::tuple(each.isBug(), each.claimed, !each.access.empty());
            };
            if (!worst || rank(*fault) > rank(*worst))
                worst = fault;
        }
        uses.clear();
        return worst && worst->access.empty() && hasGuardedAccess ? std::nullopt : worst;
    }

    const Unit& unit_;
    const Trace& trace_;
    Forms forms_;
    /// For the casts that may be at fault.
    std::unordered_map<ValueId, std::vector<const TracedUse*>> usesOf_;
    std::unordered_map<ValueId, std::optional<Samples>> samples_;
};

} // namespace

std::string describe(const Misalignment& fault) {
    const std::uint64_t size = magnitudeOf(fault.amount);
    const std::string bytes = bytesText(size);
    const auto what = [&] {
        switch (fault.cause) {
        case Cause::Step: return format("moves in steps of {}", bytes);
        case Cause::Multiple: return format("can move by an odd multiple of {}", bytes);
        case Cause::Literal: return format("is {:#x}", fault.amount);
        case Cause::Branch: return format("differs by {} from one path to another", bytes);
        default: return format("is {} {} an aligned one", bytes, size == fault.amount ? "past" : "before");
        }
    };
    return format("the address {}, which aligns it to only {}", what(), fault.alignment);
}

std::vector<std::optional<Misalignment>> findMisalignments(const Unit& unit, const Trace& trace) {
    return Judge(unit, trace).run();
}

} // namespace glslayout
