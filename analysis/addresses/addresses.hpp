#pragma once

// What a unit's code does with references and addresses. Nothing is said where the analysis cannot tell.
// docs/addresses.md explains how it works.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Why an address is not aligned as its reference type promises.
struct Misalignment {
    enum class Cause : std::uint8_t {
        /// `amount` times a value that is not constant is added.
        Step,
        /// What is added varies, and some of it is an odd multiple of `amount`.
        Multiple,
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
    /// That access. Empty if the reference is only passed on, and so is judged by its type's first member.
    TokenRange access;
    /// The call that brought this address, if the cast is in a helper.
    TokenRange call;
    /// It depends on numbers that the host supplies, and is behind a flag that the host sets.
    bool isUpToHost = false;

    bool isOfStep() const { return cause == Cause::Step || cause == Cause::Multiple; }
    bool breaksAccess() const { return claimed > alignment; }
    bool isBug() const { return breaksAccess() && !isUpToHost; }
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
    /// If its function is called several times, the worst over those calls.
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

/// A cast whose two types disagree, in a way that their accesses do not explain.
struct HeadMismatch {
    Reinterpretation cast;
    /// Into the `head` of their comparison. Nothing if they have none, and start with different scalar types.
    std::optional<std::size_t> pair;
    /// The target only overwrites what was there, as when a dead particle becomes a link of a free list.
    bool isReuse = false;
};

/// An access through a reference that is null whenever it runs.
struct NullAccess {
    TokenRange access;
    const Member* member = nullptr;
    /// The cast that made the null, if the trace has it.
    TokenRange origin;
};

/// It points into the unit, but not into its function bodies.
struct Addresses {
    /// Those that can run, in functions without syntax errors.
    std::vector<Cast> casts;
    std::vector<Reinterpretation> reinterpretations;
    /// At most one for each cast.
    std::vector<HeadMismatch> headMismatches;
    std::vector<NullAccess> nullAccesses;
};

/// `bodies` are those of all the unit's functions. The cost is linear in their size.
Addresses analyseAddresses(const Unit& unit, std::span<const Body> bodies);

} // namespace glslayout
