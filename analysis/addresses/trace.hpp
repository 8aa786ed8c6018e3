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
    /// A load, which a store may follow, as in `+=`.
    Load,
    Store,
    Atomic,
    /// It escapes: it is passed on, returned or stored, and may be accessed where the trace does not see it.
    Escape,
    /// To an integer or another reference type.
    Conversion,
};

/// One execution of something that is done with a reference.
struct TracedUse {
    ValueId reference = noValue;
    Point point;
    UseKind kind = UseKind::Load;
    /// As in `node.box` and `node.box.corners[i].x`. Both are null unless memory is accessed.
    const Expr* member = nullptr;
    const Expr* whole = nullptr;
    const Bindings* bindings = nullptr;
    /// It is under a condition of a helper, whose caller may know that the condition is false.
    bool isUpToCaller = false;
};

/// What a unit does with addresses. It points into the unit and its function bodies.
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
