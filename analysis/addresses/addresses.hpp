#pragma once

// What a unit's code does with references and addresses. Nothing is said where the analysis cannot tell.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Why an address is not aligned as its reference type promises.
struct Misalignment {
    enum class Cause : std::uint8_t {
        /// `amount` times a value that is not constant is added.
        Step,
        /// `amount` is added to an aligned base.
        Remainder,
        /// The address is `amount`.
        Literal,
        /// Paths that lead here differ by `amount`.
        Branch,
    };

    Cause cause = Cause::Step;
    std::uint64_t amount = 0;
    /// The power of two that the address is a multiple of.
    std::uint64_t alignment = 1;
    /// The highest `Aligned` operand among the accesses through the reference.
    std::uint64_t claimed = 1;
    /// That access. Empty when the type's first member stands in for accesses that are out of sight.
    TokenRange access;
    /// The call that brought this address, if the cast is in a helper.
    TokenRange call;

    bool breaksAccess() const { return claimed > alignment; }
};

/// As a clause: "the address moves in steps of 4 bytes".
std::string describe(const Misalignment& fault);

/// A cast to a reference type.
struct Cast {
    TokenRange range;
    /// The name of the type.
    TokenIndex callee = noToken;
    const Record* target = nullptr;
    /// The type that the address last had, if no offset was added since.
    const Record* source = nullptr;
    /// The worst among the calls of its function.
    std::optional<Misalignment> misalignment;
};

/// One address that is seen as two reference types.
struct Reinterpretation {
    /// The cast to `target`.
    TokenRange cast;
    const Record* source = nullptr;
    const Record* target = nullptr;
    /// The cast of the same address to `source`. Empty if it is a `source` that is cast.
    TokenRange earlierCast;
};

/// An access through a reference that is null whenever it runs.
struct NullAccess {
    TokenRange access;
    const Member* member = nullptr;
    /// The cast that made the null, if it is in sight.
    TokenRange origin;
};

/// It views the unit, but none of its bodies.
struct Addresses {
    /// Those that can run, in functions without syntax errors.
    std::vector<Cast> casts;
    std::vector<Reinterpretation> reinterpretations;
    std::vector<NullAccess> nullAccesses;
};

/// `bodies` are those of all the unit's functions. The cost is linear in their size.
Addresses analyseAddresses(const Unit& unit, std::span<const Body> bodies);

} // namespace glslayout
