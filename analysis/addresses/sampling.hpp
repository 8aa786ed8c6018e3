#pragma once

#include "analysis/addresses/forms.hpp"

#include <set>

namespace glslayout {

struct Samples {
    /// The power of two that all differences between the results are multiples of.
    std::uint64_t stepAlignment = 1;
    /// One of the results, with the base taken as 0.
    std::uint64_t example = 0;
    /// Those that were picked at random, as if nothing tied them together.
    std::set<ChoiceId> choices;
};

/// Computes an address for many indices, where its linear form may mislead: `(i ^ 1) * 4`, `(i & 1) * 8` or
/// `i * (i + 1) * 8`. Nothing if the address is linear, or is more than arithmetic and a few choices.
std::optional<Samples> sample(const ValueGraph& graph, Forms& forms, ValueId address);

} // namespace glslayout
