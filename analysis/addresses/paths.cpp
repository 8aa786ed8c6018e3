#include "analysis/addresses/paths.hpp"

#include "analysis/addresses/bounds.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// What some conditions tell about integers.
struct Tests {
    /// The values whose remainder is looked at.
    std::vector<ValueId> remainders;
    /// Comparisons by `==` that are true.
    std::vector<ValueId> equalities;
    std::size_t steps = 0;

    bool isIncomplete() const { return steps > bounds::searchSteps; }

    void read(const ValueGraph& graph, ValueId condition, bool holds) {
        const Value& value = graph[condition];
        // A remainder that only goes into a sum, as in a bounds check, is not what is being tested.
        const bool isArithmetic = value.op >= Op::Add && value.op <= Op::Divide;
        if (++steps > bounds::searchSteps || value.isInput() || value.op == Op::Constant || isArithmetic)
            return;
        if (value.op == Op::Equal && holds)
            equalities.push_back(condition);
        if (value.op == Op::Modulo || value.op == Op::And) {
            remainders.push_back(value.left);
            remainders.push_back(value.right);
            return;
        }
        read(graph, value.left, holds != (value.op == Op::Not));
        if (value.right != noValue && value.op != Op::Loop)
            read(graph, value.right, holds);
    }
};

/// The inputs and loop variables that some values are computed from. Nothing if there are too many to look at.
std::optional<std::set<ValueId>> variablesOf(const ValueGraph& graph, std::vector<ValueId> pending) {
    constexpr ValueId anyLaneIndex = UINT32_MAX;
    std::set<ValueId> seen{noValue};
    std::set<ValueId> variables;
    while (!pending.empty()) {
        const ValueId id = pending.back();
        pending.pop_back();
        if (!seen.insert(id).second)
            continue;
        if (seen.size() > bounds::searchSteps)
            return std::nullopt;
        const Value& value = graph[id];
        if (value.isInput() || value.op == Op::Loop || value.op == Op::Merge)
            variables.insert(value.op == Op::LaneIndex ? anyLaneIndex : id);
        if (!value.isInput())
            pending.insert(pending.end(), {value.left, value.right});
    }
    return variables;
}

bool mayShareVariable(const ValueGraph& graph, const std::vector<ValueId>& a, const std::vector<ValueId>& b) {
    if (a.empty() || b.empty())
        return false;
    const std::optional<std::set<ValueId>> first = variablesOf(graph, a);
    const std::optional<std::set<ValueId>> second = variablesOf(graph, b);
    return !first || !second || std::ranges::any_of(*first, [&](ValueId id) { return second->contains(id); });
}

} // namespace

Point Paths::branch(Point from, ValueId condition, bool holds) {
    guards_.push_back({from.guard, condition, holds});
    return join(from, from, static_cast<GuardId>(guards_.size() - 1));
}

Point Paths::join(Point a, Point b, GuardId guard) {
    predecessors_.push_back({a.stretch, b.stretch});
    return {static_cast<std::uint32_t>(predecessors_.size() - 1), guard};
}

bool Paths::canBothRun(const ValueGraph& graph, Point earlier, Point later) const {
    return reaches(earlier.stretch, later.stretch) && !areExclusive(graph, earlier.guard, later.guard);
}

bool Paths::reaches(std::uint32_t earlier, std::uint32_t later) const {
    if (later < earlier || later - earlier >= bounds::searchSteps)
        return false;
    std::array<bool, bounds::searchSteps> isReached{true};
    for (std::uint32_t stretch = earlier + 1; stretch <= later; ++stretch) {
        isReached[stretch - earlier] = std::ranges::any_of(
            predecessors_[stretch], [&](std::uint32_t from) { return from >= earlier && isReached[from - earlier]; });
    }
    return isReached[later - earlier];
}

/// `if (kind < 2)` and a later `if (kind >= 2)` are the arms of one choice. So are two comparisons by `==`, which may
/// each read the tag through its own type.
bool Paths::areExclusive(const ValueGraph& graph, GuardId a, GuardId b) const {
    std::array<Tests, 2> tests;
    std::array<std::vector<ValueId>, 2> conditions;
    while (a != b) {
        const std::size_t side = a > b ? 0 : 1;
        GuardId& inner = a > b ? a : b;
        const Guard& guard = guards_[inner];
        conditions[side].push_back(guard.condition);
        tests[side].read(graph, guard.condition, guard.holds);
        if (tests[side].isIncomplete())
            return true;
        inner = guard.outer;
    }
    return (!tests[0].equalities.empty() && !tests[1].equalities.empty()) ||
           mayShareVariable(graph, conditions[0], conditions[1]);
}

bool Paths::testsRemainder(const ValueGraph& graph, GuardId guard) const {
    Tests tests;
    tests.read(graph, guards_[guard].condition, guards_[guard].holds);
    return tests.isIncomplete() || !tests.remainders.empty();
}

bool Paths::constrains(const ValueGraph& graph, GuardId guard, ValueId address) const {
    Tests tests;
    for (; guard != unguarded && !tests.isIncomplete(); guard = guards_[guard].outer)
        tests.read(graph, guards_[guard].condition, guards_[guard].holds);
    std::vector<ValueId> tested = std::move(tests.remainders);
    tested.insert(tested.end(), tests.equalities.begin(), tests.equalities.end());
    return tests.isIncomplete() || mayShareVariable(graph, tested, {address});
}

} // namespace glslayout
