#pragma once

#include "analysis/addresses/conditions.hpp"

#include <array>

namespace glslayout {

/// Names the conditions under which some code runs.
using GuardId = std::uint32_t;
constexpr GuardId unguarded = 0;

/// A place in the flow of control.
struct Point {
    /// Code that runs straight through. Later blocks have higher numbers.
    std::uint32_t block = 0;
    GuardId guard = unguarded;
};

/// What decides between the operands of a `Merge`: the arms of a branch, or the index into a table.
struct Choice {
    /// The guard around a branch, and those of its two arms.
    GuardId outer = unguarded;
    std::array<GuardId, 2> arms{};
    /// The index into a table, and how many entries that has.
    ValueId index = noValue;
    std::uint32_t entries = 0;
};

/// The branches that a trace went through. The way back to the top of a loop is not among them.
class Paths {
public:
    /// Where control goes when `condition` is true, or when it is false.
    Point branch(Point from, ValueId condition, bool holds);
    Point join(Point a, Point b, GuardId guard);
    ChoiceId add(const Choice& choice);
    const Choice& operator[](ChoiceId id) const { return choices_[id]; }

    /// Whether one run can pass both, in either order, as far as can be told.
    bool canBothRun(const ValueGraph& graph, Point a, Point b) const;
    /// The conditions of `guard` that are not also those of `other`. Nothing if there are too many to look at.
    std::optional<std::vector<Condition>> conditionsOf(GuardId guard, GuardId other = unguarded) const;
    /// What the conditions of a guard tell about integers.
    Tests testsOf(const ValueGraph& graph, GuardId guard) const;

private:
    struct Guard {
        GuardId outer = unguarded;
        Condition condition;
    };

    bool reaches(std::uint32_t earlier, std::uint32_t later) const;
    bool areExclusive(const ValueGraph& graph, GuardId a, GuardId b) const;

    std::vector<Guard> guards_{Guard{}};
    std::vector<Choice> choices_{Choice{}};
    /// For each block, those that lead to it.
    std::vector<std::array<std::uint32_t, 2>> predecessors_{{0, 0}};
};

} // namespace glslayout
