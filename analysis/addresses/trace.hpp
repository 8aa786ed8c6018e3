#pragma once

#include "analysis/addresses/paths.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// One run of a cast to a reference type. A cast in a helper runs once for each call.
struct TracedCast {
    const Expr* expr = nullptr;
    ValueId result = noValue;
    Point point;
    /// The call of the function that it is in, if that was reached by one.
    const Expr* call = nullptr;
};

enum class UseKind : std::uint8_t {
    /// A load or a store.
    Access,
    Atomic,
    /// It is passed on, returned or stored, for accesses that may be out of sight.
    Departure,
    /// To an integer or another reference type.
    Conversion,
};

/// One run of something that is done with a reference.
struct TracedUse {
    ValueId reference = noValue;
    GuardId guard = unguarded;
    UseKind kind = UseKind::Access;
    /// As in `node.box` and `node.box.corners[i].x`. Both are null unless memory is accessed.
    const Expr* member = nullptr;
    const Expr* whole = nullptr;
    const Bindings* bindings = nullptr;
    /// It is under a condition of a helper, whose caller may know that the condition is false.
    bool isUpToCaller = false;
};

/// What a unit does with addresses. It views the unit and its bodies.
struct Trace {
    ValueGraph graph;
    Paths paths;
    /// Both in the order in which they run.
    std::vector<TracedCast> casts;
    std::vector<TracedUse> uses;
};

/// Walks each function that makes a reference, from its callers where it has any. Each loop is walked once.
Trace traceAddresses(const Unit& unit, std::span<const Body> bodies);

} // namespace glslayout
