#pragma once

#include "analysis/addresses/value_graph.hpp"
#include "analysis/layout/layout.hpp"

namespace glslayout {

/// What can be said of the values that a variable takes.
enum class Spread : std::uint8_t {
    /// Consecutive ones, so no other term can make up for its step.
    Counting,
    /// Any. Unscaled, it is an address or an offset that whoever supplies it has aligned.
    Data,
    /// Several, by the path taken.
    Branching,
    /// A reference's address, in units of its alignment.
    Base,
    /// Some that is not known, but does not depend on the other terms.
    Unspecified,
    /// Nothing: it may make up for the other terms.
    Doubtful,
};

/// `step * variable`, modulo 2^64.
struct Term {
    ValueId variable = noValue;
    Spread spread = Spread::Doubtful;
    std::uint64_t step = 1;

    bool operator==(const Term&) const = default;
};

/// Without the sign that it has as an `int64_t`.
constexpr std::uint64_t magnitudeOf(std::uint64_t number) {
    return static_cast<std::int64_t>(number) < 0 ? 0 - number : number;
}

/// An integer as `constant + sum(step * variable)`.
struct LinearForm {
    std::uint64_t constant = 0;
    std::vector<Term> terms;

    bool has(Spread spread) const;
    /// The power of two that every term is a multiple of; and that the whole is.
    std::uint64_t termAlignment() const;
    std::uint64_t alignment() const;
    /// Whether an offset of any size is added, besides the one unscaled value that may be the base address.
    bool hasLooseOffset() const;
    /// One term over a new variable that says no more than all of these do. There must be some.
    Term summary(ValueId variable) const;
};

LinearForm operator+(LinearForm a, const LinearForm& b);
LinearForm operator*(LinearForm form, std::uint64_t factor);

// Operations that are not linear. What they cannot express becomes a term over `result`.
LinearForm productOf(const LinearForm& a, const LinearForm& b, ValueId result);
LinearForm quotientOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result);
LinearForm remainderOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result);
LinearForm masked(const LinearForm& form, std::uint64_t mask, ValueId result);
/// One or the other, by the path taken.
LinearForm eitherOf(const LinearForm& a, const LinearForm& b, ValueId result);
/// `increment`, added any number of times.
LinearForm repeated(const LinearForm& increment, ValueId result);

} // namespace glslayout
