#include "analysis/addresses/ranges.hpp"

#include "analysis/addresses/forms.hpp"

#include <algorithm>

namespace glslayout {
namespace {

Range capped(std::uint64_t lowest, std::uint64_t highest) {
    return {std::min(lowest, Range::unbounded), std::min(highest, Range::unbounded)};
}

/// A form that is negative just where a comparison holds. Nothing for a test of no known kind.
std::optional<LinearForm> shortfallOf(const ValueGraph& graph, Forms& forms, const Condition& ordering) {
    const Value& test = graph[ordering.value];
    const auto operation = static_cast<TokenKind>(test.number);
    const bool isLess = operation == TokenKind::Less || operation == TokenKind::LessEqual;
    const bool isStrict = operation == TokenKind::Less || operation == TokenKind::Greater;
    if (!isLess && !isStrict && operation != TokenKind::GreaterEqual)
        return std::nullopt;
    const auto [lesser, greater] =
        isLess == ordering.holds ? std::pair(test.left, test.right) : std::pair(test.right, test.left);
    return forms.of(lesser) + forms.of(greater) * UINT64_MAX + LinearForm{isStrict == ordering.holds ? 0 : UINT64_MAX};
}

} // namespace

Ranges::Ranges(const ValueGraph& graph, Forms& forms, std::span<const Condition> orderings) : graph_(graph) {
    for (const Condition& ordering : orderings)
        narrow(forms, ordering);
}

/// Solves `constant + step * variable < 0`.
void Ranges::narrow(Forms& forms, const Condition& ordering) {
    const std::optional<LinearForm> form = shortfallOf(graph_, forms, ordering);
    if (!form || form->terms.size() != 1)
        return;
    const Term& term = form->terms.front();
    const std::uint64_t step = magnitudeOf(term.step);
    const std::uint64_t distance = magnitudeOf(form->constant);
    const bool rises = term.step == step;
    const bool holdsAtZero = form->constant != distance;
    if (rises != holdsAtZero)
        return;
    const Range allowed = rises ? capped(0, (distance - 1) / step) : capped(distance / step + 1, Range::unbounded);
    const auto within = [&](const Range& range) {
        return Range{std::max(range.lowest, allowed.lowest), std::min(range.highest, allowed.highest)};
    };
    // Comparisons that leave no value are alternatives, such as the sides of an `||`. Either may fix it.
    if (const Range both = within(of(term.variable)); both.lowest <= both.highest)
        narrowed_[term.variable] = both;
    else if (const Range alone = within(Ranges(graph_).of(term.variable)); alone.isSingle())
        narrowed_[term.variable] = alone;
}

Range Ranges::of(ValueId id, int depth) const {
    const Value& value = graph_[id];
    if (const auto known = narrowed_.find(id); known != narrowed_.end())
        return known->second;
    if (value.op == Op::Constant)
        return capped(value.number, value.number);
    if (value.op == Op::LaneIndex && value.right != noValue)
        return capped(0, graph_[value.right].number - 1);
    if (value.op == Op::Clamped)
        return capped(graph_[value.right].number, value.number);
    if (depth == 0 || value.op < Op::Add || value.op > Op::Or || value.op == Op::Subtract)
        return {};
    const auto operand = [&](ValueId each) { return graph_[each].op == Op::Loop ? Range{} : of(each, depth - 1); };
    const Range left = operand(value.left);
    const Range right = operand(value.right);
    const std::optional<std::uint64_t> constant = graph_.constantOf(value.right);
    const bool isBounded = left.highest < Range::unbounded;
    switch (value.op) {
    case Op::Add: return capped(left.lowest + right.lowest, left.highest + right.highest);
    case Op::Multiply: return capped(left.lowest * right.lowest, left.highest * right.highest);
    case Op::Divide:
        if (!isBounded || constant == 0)
            return {};
        return constant ? Range{left.lowest / *constant, left.highest / *constant} : Range{0, left.highest};
    case Op::Modulo: return {0, std::min(left.highest, right.highest - 1)};
    case Op::And: {
        const bool isBelowMask = isBounded && left.highest < alignmentOf(constant.value_or(1));
        return {0, isBelowMask ? 0 : std::min(left.highest, right.highest)};
    }
    default: return capped(0, left.highest + right.highest);
    }
}

bool Ranges::mayFix(ValueId variable) const {
    std::vector<ValueId> fixed;
    for (const auto& [id, range] : narrowed_) {
        if (range.isSingle())
            fixed.push_back(id);
    }
    return of(variable).isSingle() || mayShareInput(graph_, fixed, {&variable, 1});
}

} // namespace glslayout
