#include "analysis/addresses/paths.hpp"

#include "analysis/addresses/bounds.hpp"

#include <algorithm>

namespace glslayout {

Point Paths::branch(Point from, ValueId condition, bool holds) {
    guards_.push_back({from.guard, {condition, holds}});
    return join(from, from, static_cast<GuardId>(guards_.size() - 1));
}

Point Paths::join(Point a, Point b, GuardId guard) {
    predecessors_.push_back({a.block, b.block});
    return {static_cast<std::uint32_t>(predecessors_.size() - 1), guard};
}

ChoiceId Paths::add(const Choice& choice) {
    choices_.push_back(choice);
    return static_cast<ChoiceId>(choices_.size() - 1);
}

bool Paths::canBothRun(const ValueGraph& graph, Point a, Point b) const {
    return reaches(std::min(a.block, b.block), std::max(a.block, b.block)) && !areExclusive(graph, a.guard, b.guard);
}

std::optional<std::vector<Condition>> Paths::conditionsOf(GuardId guard, GuardId other) const {
    std::vector<Condition> conditions;
    // A guard has a higher number than those around it.
    for (std::size_t steps = 0; guard != other; ++steps) {
        if (steps > bounds::searchSteps)
            return std::nullopt;
        if (guard > other)
            conditions.push_back(guards_[guard].condition);
        GuardId& inner = guard > other ? guard : other;
        inner = guards_[inner].outer;
    }
    return conditions;
}

Tests Paths::testsOf(const ValueGraph& graph, GuardId guard) const {
    Tests tests(graph, conditionsOf(guard));
    for (std::size_t i = 0; i < tests.setters.size() && !tests.isIncomplete; ++i) {
        const Choice& choice = choices_[tests.setters[i].choice];
        tests.add(graph, conditionsOf(choice.arms[tests.setters[i].side], choice.outer));
    }
    return tests;
}

bool Paths::reaches(std::uint32_t earlier, std::uint32_t later) const {
    if (later - earlier >= bounds::searchSteps)
        return false;
    std::array<bool, bounds::searchSteps> isReached{true};
    for (std::uint32_t block = earlier + 1; block <= later; ++block) {
        isReached[block - earlier] = std::ranges::any_of(
            predecessors_[block], [&](std::uint32_t from) { return from >= earlier && isReached[from - earlier]; });
    }
    return isReached[later - earlier];
}

/// `if (kind < 2)` and a later `if (kind >= 2)` are the arms of one choice. So are two comparisons by `==`, which may
/// each read the tag through its own type.
bool Paths::areExclusive(const ValueGraph& graph, GuardId a, GuardId b) const {
    const Tests first(graph, conditionsOf(a, b));
    const Tests second(graph, conditionsOf(b, a));
    return first.isIncomplete || second.isIncomplete || (first.hasEquality && second.hasEquality) ||
           mayShareInput(graph, first.conditions, second.conditions);
}

} // namespace glslayout
