#pragma once

// A fix is made for one shader, but others may read the same text. It is offered only once it has been extended to all
// of them and rehearsed on each.

#include "analysis/queries/codebase.hpp"
#include "analysis/refactor/fix.hpp"
#include "analysis/refactor/obstacle.hpp"

#include <map>

namespace glslayout {

struct Proof {
    /// With the edits that the other shaders need, which view the codebase. Its title and safety cover them too.
    Fix fix;
    /// Why it must not be offered.
    Obstacle obstacle;
};

/// Proves the fixes of one unit of a codebase.
class Prover {
public:
    Prover(UnitPtr unit, Codebase& codebase) : unit_(std::move(unit)), codebase_(codebase) {}

    Proof prove(Fix fix);

private:
    class Attempt;
    /// How many errors and warnings each rule finds.
    using FaultCounts = std::map<std::string_view, std::size_t>;

    UnitPtr unit_;
    Codebase& codebase_;
    /// Those of each unit before any fix.
    std::map<UnitPtr, FaultCounts> faultsBefore_;
};

} // namespace glslayout
