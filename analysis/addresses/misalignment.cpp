#include "analysis/addresses/misalignment.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/forms.hpp"
#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Cause = Misalignment::Cause;

/// The finest misalignment that an address is sure to have. `seesBranches`: every path to it leads on to the use.
std::optional<Misalignment> judge(const LinearForm& address, bool seesBranches) {
    std::uint64_t doubt = alignmentOf(0);
    std::uint64_t slack = alignmentOf(0);
    for (const Term& term : address.terms) {
        if (term.spread == Spread::Doubtful || (term.spread == Spread::Branching && !seesBranches))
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
            consider(Cause::Branch, step);
    }
    if (!isLoose && alignmentOf(address.constant) < slack)
        consider(address.terms.empty() ? Cause::Literal : Cause::Remainder, address.constant);
    return finest;
}

class Judge {
public:
    Judge(const Unit& unit, const Trace& trace) : unit_(unit), trace_(trace), forms_(unit, trace.graph) {}

    std::vector<std::optional<Misalignment>> run() {
        for (const TracedCast& cast : trace_.casts) {
            const std::optional<Misalignment> fault = judge(forms_.of(graph()[cast.result].left), true);
            if (fault && fault->alignment < promisedBy(cast))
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
            const bool isRepeat =
                operand.op == Op::Cast && faults[operand.number] && faults[operand.number]->breaksAccess();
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

    /// Two choices may depend on each other, and so may a choice and a condition on the way to the use.
    bool seesBranches(const LinearForm& address, const TracedCast& cast, const TracedUse& use) const {
        const auto branch = std::ranges::find(address.terms, Spread::Branching, &Term::spread);
        return std::ranges::count(address.terms, Spread::Branching, &Term::spread) == 1 &&
               graph()[branch->variable].op == Op::Merge && graph()[branch->variable].number == use.guard &&
               use.guard == cast.point.guard;
    }

    std::uint64_t claimOf(const TracedUse& use, const RecordLayout& layout) const {
        switch (use.kind) {
        case UseKind::Access: return claimedBy(*use.whole, *use.bindings, unit_.layouts);
        case UseKind::Atomic: {
            const Scalar* scalar = (*use.bindings)[*use.whole].type->scalar;
            return scalar ? scalar->size : 1;
        }
        case UseKind::Departure: return claimedByFirstMember(layout);
        default: return 1;
        }
    }

    std::optional<Misalignment> worstFault(const TracedCast& cast) {
        const ValueId operand = graph()[cast.result].left;
        const LinearForm address = forms_.of(operand);
        const auto isGuarded = [&](GuardId guard) { return trace_.paths.constrains(graph(), guard, cast.result); };
        if (isGuarded(cast.point.guard))
            return std::nullopt;

        const TracedUse unseen{cast.result, cast.point.guard, UseKind::Departure};
        std::vector<const TracedUse*>& uses = usesOf_[cast.result];
        if (uses.empty())
            uses.push_back(&unseen);
        // All bits set is the other common way to say "none".
        const bool isSentinel = address.terms.empty() && (address.constant & UINT32_MAX) == UINT32_MAX;
        std::optional<Misalignment> worst;
        bool hasGuardedAccess = false;
        for (const TracedUse* use : uses) {
            std::optional<Misalignment> fault = judge(address, seesBranches(address, cast, *use));
            if (isSentinel || !fault || fault->alignment >= promisedBy(cast) || isGuarded(use->guard)) {
                hasGuardedAccess |= use->member != nullptr;
                continue;
            }
            fault->claimed = claimOf(*use, *layoutOf(cast));
            fault->access = use->whole ? use->whole->range : TokenRange{};
            fault->call = cast.call ? cast.call->range : TokenRange{};
            if (!worst || fault->claimed > worst->claimed ||
                (fault->claimed == worst->claimed && worst->access.empty()))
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
};

} // namespace

std::string describe(const Misalignment& fault) {
    const std::uint64_t size = magnitudeOf(fault.amount);
    const std::string bytes = bytesText(size);
    const std::string address = fault.cause == Cause::Step      ? format("moves in steps of {}", bytes)
                                : fault.cause == Cause::Literal ? format("is {:#x}", fault.amount)
                                : fault.cause == Cause::Branch ? format("differs by {} from one path to another", bytes)
                                                               : format("is {} {} an aligned one", bytes,
                                                                        size == fault.amount ? "past" : "before");
    return format("the address {}, which aligns it to only {}", address, fault.alignment);
}

std::vector<std::optional<Misalignment>> findMisalignments(const Unit& unit, const Trace& trace) {
    return Judge(unit, trace).run();
}

} // namespace glslayout
