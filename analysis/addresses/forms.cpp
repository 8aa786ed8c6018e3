#include "analysis/addresses/forms.hpp"

#include "analysis/addresses/bounds.hpp"

#include <algorithm>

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

/// A bound on a value that is masked or reduced within its last few operations.
std::uint64_t highestOf(const ValueGraph& graph, ValueId id, int depth = 6) {
    constexpr std::uint64_t unbounded = UINT32_MAX;
    const Value& value = graph[id];
    if (value.op == Op::Constant)
        return std::min(value.number, unbounded);
    if (depth == 0 || value.op < Op::Add || value.op > Op::Or || value.op == Op::Subtract)
        return unbounded;
    const std::uint64_t left = highestOf(graph, value.left, depth - 1);
    const std::uint64_t right = highestOf(graph, value.right, depth - 1);
    const std::uint64_t constant = graph.constantOf(value.right).value_or(1);
    switch (value.op) {
    case Op::Multiply: return std::min(left * right, unbounded);
    case Op::Divide: return left == unbounded || constant == 0 ? unbounded : left / constant;
    case Op::Modulo: return std::min(left, right - 1);
    case Op::And: return left < unbounded && left < alignmentOf(constant) ? 0 : std::min(left, right);
    default: return std::min(left + right, unbounded);
    }
}

} // namespace

LinearForm Forms::of(ValueId id) {
    // A value that depends on itself finds this stand-in.
    const auto [entry, isNew] = known_.try_emplace(id, doubtful(id));
    LinearForm& form = entry->second;
    if (isNew && depth_ < bounds::depth) {
        ++depth_;
        form = compute(id);
        --depth_;
        if (form.terms.size() > bounds::terms)
            form.terms = {form.summary(id)};
    }
    return form;
}

LinearForm Forms::compute(ValueId id) {
    const Value& value = graph_[id];
    // Macros that are set to suit make such things as `lane % 4 / 4`.
    if ((value.op == Op::Divide || value.op == Op::And || value.op == Op::Modulo) && highestOf(graph_, id) == 0)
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
    case Op::Low:
    case Op::Pack: return of(value.left);
    case Op::Merge: return eitherOf(of(value.left), of(value.right), id);
    case Op::Loop: return ofLoop(id);
    case Op::AfterLoop: return afterLoop(of(value.left), graph_, value.number);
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
    return productOf(of(value.left), of(value.right), id);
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

LinearForm Forms::ofLoop(ValueId id) {
    const Value& value = graph_[id];
    std::size_t steps = 0;
    if (const std::optional<LinearForm> added = increment(value.right, id, steps))
        return of(value.left) + repeated(*added, id);
    return value.reference ? ofInput(id) : eitherOf(of(value.left), of(value.right), id);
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
    case Op::Cast: return left;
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
