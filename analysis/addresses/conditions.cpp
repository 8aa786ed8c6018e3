#include "analysis/addresses/conditions.hpp"

#include "analysis/addresses/bounds.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace glslayout {
namespace {

constexpr ValueId anyLaneIndex = UINT32_MAX;
constexpr ValueId anyUnknown = UINT32_MAX - 1;
constexpr std::uint64_t allBits = UINT64_MAX;

/// A test of one counter, as in `if (++filled == 4)`, also picks among the values of the others in its loop.
bool mayCountRoundsOf(const ValueGraph& graph, std::span<const ValueId> tested, ValueId value) {
    const std::vector<ValueId> counters = ValueInputs(graph, tested).ofKind(graph, Op::Loop);
    return std::ranges::any_of(counters, [&](ValueId counter) {
        const auto isOfSameLoop = [&](ValueId other) { return graph[other].number == graph[counter].number; };
        return graph.constantOf(graph[counter].left) &&
               std::ranges::any_of(ValueInputs(graph, {&value, 1}).ofKind(graph, Op::Loop), isOfSameLoop);
    });
}

} // namespace

ValueInputs::ValueInputs(const ValueGraph& graph, std::span<const ValueId> values) {
    std::vector<ValueId> pending(values.begin(), values.end());
    std::set<ValueId> seen{noValue};
    while (!pending.empty() && !isIncomplete) {
        const ValueId id = pending.back();
        pending.pop_back();
        if (!seen.insert(id).second)
            continue;
        isIncomplete = seen.size() > bounds::searchSteps;
        const Value& value = graph[id];
        if (value.op == Op::And && graph[value.left].op == Op::Loaded && graph.constantOf(value.right)) {
            bits[value.left] |= *graph.constantOf(value.right);
            continue;
        }
        if (value.isInput() || value.op == Op::Loop || value.op == Op::Merge)
            bits[value.op == Op::LaneIndex ? anyLaneIndex : id] = allBits;
        if (value.op == Op::Unknown)
            bits[anyUnknown] = allBits;
        if (value.op == Op::Reloaded)
            pending.push_back(static_cast<ValueId>(value.number));
        if (!value.isInput())
            pending.insert(pending.end(), {value.left, value.right});
    }
}

std::vector<ValueId> ValueInputs::ofKind(const ValueGraph& graph, Op op) const {
    std::vector<ValueId> found;
    for (const auto& [id, mask] : bits) {
        if (id < anyUnknown && graph[id].op == op)
            found.push_back(id);
    }
    return found;
}

bool ValueInputs::sharesBitsWith(const ValueInputs& other) const {
    return isIncomplete || other.isIncomplete || std::ranges::any_of(bits, [&](const auto& entry) {
               const auto found = other.bits.find(entry.first);
               return found != other.bits.end() && (found->second & entry.second) != 0;
           });
}

bool mayShareInput(const ValueGraph& graph, std::span<const ValueId> a, std::span<const ValueId> b) {
    if (a.empty() || b.empty())
        return false;
    ValueInputs first(graph, a);
    first.bits.erase(anyUnknown);
    for (auto& entry : first.bits)
        entry.second = allBits;
    return first.sharesBitsWith(ValueInputs(graph, b));
}

Tests::Tests(const ValueGraph& graph, const std::optional<std::vector<Condition>>& all) {
    add(graph, all);
}

void Tests::add(const ValueGraph& graph, const std::optional<std::vector<Condition>>& more) {
    isIncomplete |= !more;
    if (!more)
        return;
    for (const auto& [value, holds] : *more) {
        conditions.push_back(value);
        read(graph, value, holds, true);
    }
}

void Tests::read(const ValueGraph& graph, ValueId id, bool holds, bool isBool) {
    const Value& value = graph[id];
    isIncomplete |= ++steps_ > bounds::searchSteps;
    hasHostFlag |= isBool && (value.op == Op::Loaded || value.op == Op::Chosen);
    // A remainder that only goes into a sum, as in a bounds check, is not what is being tested.
    const bool isArithmetic = value.op >= Op::Add && value.op <= Op::Divide;
    if (isIncomplete || value.isInput() || value.op == Op::Constant || isArithmetic)
        return;
    if (value.op == Op::Modulo || value.op == Op::And) {
        remainders.insert(remainders.end(), {value.left, value.right});
        return;
    }
    const bool isAgainstConstant = (value.op == Op::Equal || value.op == Op::Ordered) && graph.constantOf(value.right);
    hasHostFlag |= isAgainstConstant && graph[value.left].op == Op::Chosen;
    if (value.op == Op::Ordered)
        orderings.push_back({id, holds});
    if (isBool)
        findSetters(graph, id, 0, !holds);
    if (value.op == Op::Equal && isAgainstConstant)
        findSetters(graph, value.left, *graph.constantOf(value.right), holds);
    hasEquality |= value.op == Op::Equal && holds;
    if (value.op == Op::Equal && holds && !isNoneMarker(graph.constantOf(value.right).value_or(0))) {
        const auto mayRound = [&](ValueId side) {
            const Value& operand = graph[side];
            const bool isLastOfChosen = operand.op == Op::Subtract && graph[operand.left].op == Op::Chosen;
            return operand.op == Op::Multiply || operand.op == Op::Chosen || isLastOfChosen;
        };
        const Op tested = graph[value.left].op;
        if (isAgainstConstant && graph[value.left].isInput())
            fixedInputs.push_back(id);
        else if (isAgainstConstant ? tested != Op::And && tested != Op::Modulo
                                   : mayRound(value.left) || mayRound(value.right))
            equalities.push_back(id);
    }
    const bool takesBools = isBool && (value.op == Op::Not || value.op == Op::Both);
    read(graph, value.left, holds != (value.op == Op::Not), takesBools);
    if (value.right != noValue && value.op != Op::Loop)
        read(graph, value.right, holds, takesBools);
}

void Tests::findSetters(const ValueGraph& graph, ValueId flag, std::uint64_t number, bool isEqual) {
    const Value& value = graph[flag];
    if (value.op != Op::Merge || ++steps_ > bounds::searchSteps)
        return;
    const std::array operands{value.left, value.right};
    for (std::size_t side = 0; side < operands.size(); ++side) {
        const std::optional<std::uint64_t> set = graph.constantOf(operands[side]);
        const std::optional<std::uint64_t> setOtherwise = graph.constantOf(operands[1 - side]);
        const bool doesOtherFail = setOtherwise && (*setOtherwise == number) != isEqual;
        if (doesOtherFail && (!set || (*set == number) == isEqual))
            setters.push_back({static_cast<ChoiceId>(value.number), side});
        findSetters(graph, operands[side], number, isEqual);
    }
}

bool Tests::mayConstrain(const ValueGraph& graph, ValueId value) const {
    std::vector<ValueId> tested = remainders;
    tested.insert(tested.end(), fixedInputs.begin(), fixedInputs.end());
    tested.insert(tested.end(), equalities.begin(), equalities.end());
    return isIncomplete || mayShareInput(graph, tested, {&value, 1}) || mayCountRoundsOf(graph, tested, value);
}

} // namespace glslayout
