#pragma once

// What the condition of a branch tells about the values in it.

#include "analysis/addresses/value_graph.hpp"

#include <map>

namespace glslayout {

struct Condition {
    ValueId value = noValue;
    bool holds = true;
};

/// The inputs, loop variables and merged values that some values are computed from.
struct ValueInputs {
    ValueInputs(const ValueGraph& graph, std::span<const ValueId> values);

    /// Which bits of each count: of `flags & 4`, only one. All lane indices are one entry, as are all unknown values.
    std::map<ValueId, std::uint64_t> bits;
    /// There were too many values to look at.
    bool isIncomplete = false;

    /// Those of one kind, which is not `LaneIndex`.
    std::vector<ValueId> ofKind(const ValueGraph& graph, Op op) const;
    bool sharesBitsWith(const ValueInputs& other) const;
};

/// Whether two lists of values may depend on one input, whichever of its bits they use.
bool mayShareInput(const ValueGraph& graph, std::span<const ValueId> a, std::span<const ValueId> b);

/// The tests of integers among some conditions.
struct Tests {
    /// Nothing stands for more conditions than can be looked at.
    Tests(const ValueGraph& graph, const std::optional<std::vector<Condition>>& all);

    /// Reads some more, which hold as well or may do so.
    void add(const ValueGraph& graph, const std::optional<std::vector<Condition>>& more);

    /// One of the two operands of a `Merge`.
    struct Arm {
        ChoiceId choice = unknownChoice;
        std::size_t side = 0;
    };

    std::vector<ValueId> conditions;
    /// The comparisons by `<` and the like.
    std::vector<Condition> orderings;
    /// The branches that may have set a tested flag to the value that passes, as in `if (i % 4 == 0) isWide = true`.
    std::vector<Arm> setters;
    /// The values whose remainder or low bits are looked at, as in `at % 16 == 0`.
    std::vector<ValueId> remainders;
    /// The inputs that are known to equal a constant, as in `lane == 0`.
    std::vector<ValueId> fixedInputs;
    /// The other comparisons by `==` that are true and can tell of alignment, as `at == at / 16 * 16` does.
    std::vector<ValueId> equalities;
    bool hasEquality = false;
    /// One is a specialization constant, or a `bool` that the shader is given.
    bool hasHostFlag = false;
    bool isIncomplete = false;

    /// Whether they may rule out some of the remainders that `value` can have.
    bool mayConstrain(const ValueGraph& graph, ValueId value) const;

private:
    void read(const ValueGraph& graph, ValueId id, bool holds, bool isBool);
    void findSetters(const ValueGraph& graph, ValueId flag, std::uint64_t number, bool isEqual);

    std::size_t steps_ = 0;
};

} // namespace glslayout
