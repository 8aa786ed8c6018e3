#pragma once

#include "analysis/addresses/value_graph.hpp"

#include <array>

namespace glslayout {

/// Names the conditions under which some code runs.
using GuardId = std::uint32_t;
constexpr GuardId unguarded = 0;
/// No code runs under it.
constexpr GuardId noGuard = UINT32_MAX;

/// A place in the flow of control.
struct Point {
    /// Code that runs straight through. Later stretches have higher numbers.
    std::uint32_t stretch = 0;
    GuardId guard = unguarded;
};

/// The branches that a trace went through. The way back to the top of a loop is not among them.
class Paths {
public:
    /// Where control goes when `condition` is true, or when it is false.
    Point branch(Point from, ValueId condition, bool holds);
    Point join(Point a, Point b, GuardId guard);

    /// Whether one run can pass both, as far as can be told.
    bool canBothRun(const ValueGraph& graph, Point earlier, Point later) const;
    /// Whether the innermost condition looks at a remainder, as `(address & 15) == 0` does.
    bool testsRemainder(const ValueGraph& graph, GuardId guard) const;
    /// Whether some condition fixes a part of `address`, or looks at its remainder, and so may rule out misalignment.
    bool constrains(const ValueGraph& graph, GuardId guard, ValueId address) const;

private:
    struct Guard {
        GuardId outer = unguarded;
        ValueId condition = noValue;
        bool holds = true;
    };

    bool reaches(std::uint32_t earlier, std::uint32_t later) const;
    bool areExclusive(const ValueGraph& graph, GuardId a, GuardId b) const;

    std::vector<Guard> guards_{Guard{}};
    /// For each stretch, those that lead to it.
    std::vector<std::array<std::uint32_t, 2>> predecessors_{{0, 0}};
};

} // namespace glslayout
