#include "analysis/addresses/forms.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/conditions.hpp"
#include "analysis/addresses/ranges.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

LinearForm doubtful(ValueId id, std::uint64_t step = 1) {
    return {0, {{id, Spread::Doubtful, step}}};
}

/// How many rounds a loop ran is not known, and may be just what restores the alignment.
LinearForm afterLoop(LinearForm form, const ValueGraph& graph, std::uint64_t firstOfLoop) {
    for (Term& term : form.terms) {
        if (term.spread == Spread::Counting && term.variable >= firstOfLoop && graph[term.variable].op != Op::Index &&
            graph[term.variable].op != Op::LaneIndex)
            term.spread = Spread::Unspecified;
    }
    return form;
}

} // namespace

LinearForm Forms::of(ValueId id) {
    // A loop variable that depends on itself finds this placeholder.
    const auto [entry, isNew] = known_.try_emplace(id, doubtful(id));
    LinearForm& form = entry->second;
    if (isNew && depth_ < bounds::depth) {
        ++depth_;
        form = compute(id);
        --depth_;
        if (form.terms.size() > bounds::terms)
            form = shortened(std::move(form), bounds::terms / 2, id);
    }
    return form;
}

bool Forms::takesEveryValue(ValueId index, std::uint32_t count) {
    const LinearForm form = of(index);
    const Range range = Ranges(graph_).of(index);
    return form.constant == 0 && range.lowest == 0 && range.highest + 1 >= count && form.termAlignment() == 1 &&
           std::ranges::all_of(form.terms, [](const Term& term) { return isFree(term.spread); });
}

LinearForm Forms::compute(ValueId id) {
    const Value& value = graph_[id];
    // With their macros expanded, shaders have such things as `lane % 4 / 4`.
    if ((value.op == Op::Divide || value.op == Op::And || value.op == Op::Modulo) && Ranges(graph_).of(id).highest == 0)
        return {};
    switch (value.op) {
    case Op::Constant: return {value.number};
    case Op::Add: return of(value.left) + of(value.right);
    case Op::Subtract: return ofDifference(value);
    case Op::Multiply: return ofProduct(id);
    case Op::Divide: return quotientOf(of(value.left), of(value.right), id);
    case Op::Modulo:
    case Op::And: return ofMask(id);
    case Op::Or: return ofUnion(id);
    case Op::Xor: return doubtful(id, std::min(of(value.left).alignment(), of(value.right).alignment()));
    case Op::Reloaded:
        return value.number == noValue || takesEveryValue(static_cast<ValueId>(value.number)) ? of(value.right)
                                                                                              : ofInput(id);
    case Op::Low:
    case Op::Pack: return of(value.left);
    case Op::Clamped: return ofClamped(id);
    case Op::Merge: {
        const std::optional<ValueId> index = indexBesideMarker(id);
        return index ? of(*index) : eitherOf(of(value.left), of(value.right), id);
    }
    case Op::Loop: return ofLoop(id);
    case Op::AfterLoop: return ofLoopResult(id);
    case Op::Cast: {
        const LinearForm address = of(value.left);
        return address.hasLooseOffset() ? ofInput(id) : address;
    }
    default: return ofInput(id);
    }
}

LinearForm Forms::ofInput(ValueId id) const {
    const Value& value = graph_[id];
    if (value.reference) {
        const RecordLayout* layout = unit_.layoutOf(*value.reference);
        return {0, {{id, Spread::Base, layout ? layout->referenceAlignment.value_or(1) : 1}}};
    }
    switch (value.op) {
    case Op::Loaded: return {0, {{id, Spread::Data}}};
    case Op::Index:
    case Op::LaneIndex: return {0, {{id, Spread::Counting}}};
    case Op::Chosen: return {0, {{id, Spread::Unspecified}}};
    default: return doubtful(id);
    }
}

/// Taking away a remainder, or one invocation index from another, is how code rounds down.
LinearForm Forms::ofDifference(const Value& value) {
    const LinearForm minuend = of(value.left);
    LinearForm difference = minuend + of(value.right) * UINT64_MAX;
    const auto isLaneIndex = [&](const Term& term) { return graph_[term.variable].op == Op::LaneIndex; };
    for (Term& term : difference.terms) {
        const Op op = graph_[term.variable].op;
        const bool rounds = op == Op::Modulo || op == Op::And || op == Op::Merge ||
                            (isLaneIndex(term) && std::ranges::any_of(minuend.terms, isLaneIndex));
        if (rounds && static_cast<std::int64_t>(term.step) < 0)
            term.spread = Spread::Doubtful;
    }
    return difference;
}

LinearForm Forms::ofProduct(ValueId id) {
    const Value& value = graph_[id];
    const auto roundsBy = [&](ValueId quotient, ValueId factor) {
        return graph_[quotient].op == Op::Divide && graph_[quotient].right == factor;
    };
    // `x / n * n` rounds a number that may have been a multiple of more.
    if (roundsBy(value.left, value.right) || roundsBy(value.right, value.left)) {
        const bool isQuotientFirst = roundsBy(value.left, value.right);
        const LinearForm unit = of(isQuotientFirst ? value.right : value.left);
        if (unit.terms.empty() && unit.constant == alignmentOf(unit.constant))
            return masked(of(graph_[isQuotientFirst ? value.left : value.right].left), 0 - unit.constant, id);
        return {0, {{id, Spread::Unspecified, unit.alignment()}}};
    }
    for (const auto& [count, step] : {std::pair(value.left, value.right), std::pair(value.right, value.left)}) {
        if (const std::optional<LinearForm> product = ofChosenStep(count, step, id))
            return *product;
        if (const std::uint64_t size = graph_.constantOf(step).value_or(0);
            size > alignmentOf(size) && size <= INT32_MAX)
            return asRecordIndex(count) * size;
    }
    return productOf(of(value.left), of(value.right), id);
}

/// A factor that is no power of two is the size of a record, so what it multiplies picks a record. However that index
/// came about, as in `hash(key) % slots * 24`, it is taken to pick any, unless it is being rounded.
LinearForm Forms::asRecordIndex(ValueId id) {
    LinearForm form = of(id);
    const auto mayRound = [&](const Term& term) {
        const Value& value = graph_[term.variable];
        // `~x` is `-1 - x`.
        const Value& mask = graph_[value.right];
        const bool clearsLowBits = value.op == Op::And && mask.op == Op::Subtract && graph_.constantOf(mask.left);
        return (term.step != magnitudeOf(term.step) && term.step % 2 == 1) || clearsLowBits;
    };
    const auto isHostsChoice = [&](const Term& term) {
        return graph_[term.variable].op == Op::Multiply ||
               !ValueInputs(graph_, {&term.variable, 1}).ofKind(graph_, Op::Chosen).empty();
    };
    if (std::ranges::any_of(form.terms, mayRound))
        return form;
    for (Term& term : form.terms) {
        if (term.step == 1 &&
            (term.spread == Spread::Doubtful || (term.spread == Spread::Unspecified && !isHostsChoice(term))))
            term.spread = Spread::Data;
    }
    return form;
}

/// `i * (isShort ? 2 : 4)` moves in the least aligned of the steps, on the path that picks that one.
std::optional<LinearForm> Forms::ofChosenStep(ValueId count, ValueId step, ValueId product) {
    const LinearForm steps = of(step);
    const LinearForm counted = of(count);
    const auto isBranching = [](const Term& term) { return term.spread == Spread::Branching; };
    if (steps.terms.empty() || !std::ranges::all_of(steps.terms, isBranching) || counted.terms.empty())
        return std::nullopt;
    const Spread spread = (counted * steps.alignment()).summary(product).spread;
    const std::uint64_t finest = counted.alignment() * steps.alignment();
    if (!isFree(spread) || (spread == Spread::Data && finest == 1) || finest == 0)
        return std::nullopt;
    return LinearForm{0, {{product, Spread::Branching, finest}}};
}

/// `&` and `%`.
LinearForm Forms::ofMask(ValueId id) {
    const Value& value = graph_[id];
    const bool isSwapped = value.op == Op::And && of(value.left).terms.empty();
    const LinearForm operand = of(isSwapped ? value.right : value.left);
    const LinearForm mask = of(isSwapped ? value.left : value.right);
    if (value.op == Op::And && !mask.terms.empty())
        return doubtful(id, std::max(operand.alignment(), mask.alignment()));
    LinearForm result = value.op == Op::And ? masked(operand, mask.constant, id) : remainderOf(operand, mask, id);

    // `-x & 15` and `x % 2` are what is missing to a multiple.
    const bool isRemainder = value.op == Op::Modulo || (mask.constant & 1) != 0;
    const bool isParity = mask.terms.empty() && mask.constant == (value.op == Op::And ? 1 : 2);
    const bool isNegated =
        std::ranges::any_of(operand.terms, [](const Term& term) { return term.step != magnitudeOf(term.step); });
    return isRemainder && (isParity || isNegated) && !result.terms.empty() ? doubtful(id, result.alignment()) : result;
}

/// `|` adds where the bits of its operands cannot meet.
LinearForm Forms::ofUnion(ValueId id) {
    const LinearForm a = of(graph_[id].left);
    const LinearForm b = of(graph_[id].right);
    const auto liesBelow = [](const LinearForm& low, const LinearForm& high) {
        return high.alignment() > UINT32_MAX || (low.terms.empty() && low.constant < high.alignment());
    };
    return liesBelow(a, b) || liesBelow(b, a) ? a + b : doubtful(id, std::min(a.alignment(), b.alignment()));
}

/// Between its limits, the value passes through. Of a few values, the limits may leave any.
LinearForm Forms::ofClamped(ValueId id) {
    const Range range = Ranges(graph_).of(id);
    const LinearForm form = of(graph_[id].left);
    if (range.isSingle())
        return {range.lowest};
    return form.has(Spread::Branching) ? doubtful(id, form.alignment()) : form;
}

/// Code tests for "no index" before it uses an index. What picks that marker must not also pick among the indices.
std::optional<ValueId> Forms::indexBesideMarker(ValueId merge) {
    const Value& value = graph_[merge];
    const Choice& choice = paths_[static_cast<ChoiceId>(value.number)];
    for (const auto& [marker, index, arm] :
         {std::tuple(value.left, value.right, choice.arms[1]), std::tuple(value.right, value.left, choice.arms[0])}) {
        if (!isNoneMarker(graph_.constantOf(marker).value_or(0)) || arm == unguarded ||
            !of(index).has(Spread::Counting))
            continue;
        const Tests tests(graph_, paths_.conditionsOf(arm, choice.outer));
        if (!tests.isIncomplete && tests.setters.empty() && !mayShareInput(graph_, tests.conditions, {&index, 1}))
            return index;
    }
    return std::nullopt;
}

/// Whether a value is only ever one of its operands.
bool Forms::passesValuesOn(ValueId id) {
    const Value& value = graph_[id];
    std::size_t steps = 0;
    switch (value.op) {
    case Op::Merge: return !indexBesideMarker(id);
    case Op::Loop: return graph_[value.right].op >= Op::Merge;
    case Op::AfterLoop:
        return value.right == noValue && graph_[value.left].op == Op::Loop && passesValuesOn(value.left) &&
               !increment(graph_[value.left].right, value.left, steps);
    default: return false;
    }
}

LinearForm Forms::ofLoop(ValueId id) {
    const Value& value = graph_[id];
    std::size_t steps = 0;
    if (const std::optional<LinearForm> added = increment(value.right, id, steps))
        return of(value.left) + repeated(*added, id);
    if (value.reference)
        return ofInput(id);
    // Variables may only pass values around, as two buffers do that swap each round.
    LinearForm form = of(value.left);
    std::set<ValueId> seen{id, noValue};
    for (std::vector<ValueId> pending{value.right}; !pending.empty();) {
        const ValueId next = pending.back();
        pending.pop_back();
        const Value& source = graph_[next];
        if (!seen.insert(next).second)
            continue;
        if (seen.size() < bounds::terms && passesValuesOn(next))
            pending.insert(pending.end(), {source.left, source.right});
        else
            form = eitherOf(form, of(next), id);
    }
    return form;
}

/// Exact if the rounds are counted and each adds the same constant.
LinearForm Forms::ofLoopResult(ValueId id) {
    const Value& value = graph_[id];
    const Value& top = graph_[value.left];
    if (value.right != noValue && top.op == Op::Loop) {
        std::uint64_t added = 0;
        ValueId at = top.right;
        for (; graph_[at].op == Op::Add && graph_.constantOf(graph_[at].right); at = graph_[at].left)
            added += *graph_.constantOf(graph_[at].right);
        if (at == value.left)
            return of(top.left) + of(value.right) * added;
    }
    return afterLoop(of(value.left), graph_, value.number);
}

std::optional<LinearForm> Forms::increment(ValueId id, ValueId top, std::size_t& steps) {
    if (id <= top || ++steps > bounds::searchSteps)
        return id == top ? std::optional(LinearForm{}) : std::nullopt;
    const Value& value = graph_[id];
    if (value.isInput())
        return std::nullopt;
    const auto within = [&](ValueId operand, ValueId loop) {
        if (depth_ >= bounds::depth)
            return std::optional<LinearForm>();
        ++depth_;
        std::optional<LinearForm> added = increment(operand, loop, steps);
        --depth_;
        return added;
    };
    std::optional<LinearForm> left = within(value.left, top);
    if (!left) {
        const std::optional<LinearForm> right = value.op == Op::Add ? within(value.right, top) : std::nullopt;
        return right ? std::optional(*right + of(value.left)) : std::nullopt;
    }
    switch (value.op) {
    case Op::Cast:
    case Op::Clamped: return left;
    case Op::Add: return *left + of(value.right);
    case Op::Subtract: return *left + of(value.right) * UINT64_MAX;
    case Op::AfterLoop: return afterLoop(*left, graph_, value.number);
    case Op::Loop: {
        const std::optional<LinearForm> inner = within(value.right, id);
        return inner ? std::optional(*left + repeated(*inner, id)) : std::nullopt;
    }
    case Op::Merge: {
        // A round that adds nothing gives no new value.
        const std::optional<LinearForm> right = within(value.right, top);
        if (right && (value.left == top || value.right == top))
            return value.left == top ? right : left;
        return right ? std::optional(eitherOf(*left, *right, id)) : std::nullopt;
    }
    default: return std::nullopt;
    }
}

} // namespace glslayout
