#pragma once

#include "analysis/addresses/linear_form.hpp"
#include "analysis/addresses/paths.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The linear forms of a graph's values, each worked out once and only when it is asked for.
class Forms {
public:
    Forms(const Unit& unit, const ValueGraph& graph, const Paths& paths) : unit_(unit), graph_(graph), paths_(paths) {}

    LinearForm of(ValueId id);
    /// Whether an index can be 0, 1, 2 and so on for `count` values, unlike `2 * i` or `i + 4`.
    bool takesEveryValue(ValueId index, std::uint32_t count = 2);

private:
    LinearForm compute(ValueId id);
    LinearForm ofInput(ValueId id) const;
    LinearForm ofDifference(const Value& value);
    LinearForm ofProduct(ValueId id);
    LinearForm asRecordIndex(ValueId id);
    std::optional<LinearForm> ofChosenStep(ValueId count, ValueId step, ValueId product);
    LinearForm ofMask(ValueId id);
    LinearForm ofUnion(ValueId id);
    LinearForm ofClamped(ValueId id);
    std::optional<ValueId> indexBesideMarker(ValueId merge);
    bool passesValuesOn(ValueId id);
    LinearForm ofLoop(ValueId id);
    LinearForm ofLoopResult(ValueId id);
    /// What is added to the loop variable `top` to give `id`, if that is how `id` is made.
    std::optional<LinearForm> increment(ValueId id, ValueId top, std::size_t& steps);

    const Unit& unit_;
    const ValueGraph& graph_;
    const Paths& paths_;
    std::unordered_map<ValueId, LinearForm> known_;
    std::size_t depth_ = 0;
};

} // namespace glslayout
