#pragma once

#include "analysis/addresses/conditions.hpp"

namespace glslayout {

class Forms;

/// The values that an index can take. Like every index, it is taken not to be negative.
struct Range {
    static constexpr std::uint64_t unbounded = UINT32_MAX;

    std::uint64_t lowest = 0;
    std::uint64_t highest = unbounded;

    bool isSingle() const { return lowest == highest && highest != unbounded; }
};

/// The ranges of values, from their last few operations and the size of the workgroup.
class Ranges {
public:
    explicit Ranges(const ValueGraph& graph) : graph_(graph) {}
    /// Where some comparisons by `<` and the like hold too.
    Ranges(const ValueGraph& graph, Forms& forms, std::span<const Condition> orderings);

    Range of(ValueId id, int depth = 6) const;
    /// Whether only one value is left to this variable of a linear form, or to one that it may depend on.
    bool mayFix(ValueId variable) const;

private:
    void narrow(Forms& forms, const Condition& ordering);

    const ValueGraph& graph_;
    /// By the variables of linear forms. That of a loop's counter is the number of rounds so far.
    std::map<ValueId, Range> narrowed_;
};

} // namespace glslayout
