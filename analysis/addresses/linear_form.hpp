#pragma once

#include "analysis/addresses/value_graph.hpp"
#include "analysis/layout/layout.hpp"

namespace glslayout {

/// What can be said of the values that a variable takes.
enum class Spread : std::uint8_t {
    /// Consecutive ones, as an invocation index or a loop counter does. No other term can cancel its step.
    Counting,
    /// Any, as a loaded number does. Unscaled, it is an address or a byte offset, and is trusted to be aligned.
    Data,
    /// One of several, by the path taken or the entry of a table.
    Branching,
    /// A reference's address, in units of its alignment.
    Base,
    /// One that is not known, such as a specialization constant. It may cancel a constant, but not a step.
    Unspecified,
    /// Nothing is known, so it may cancel any other term.
    Doubtful,
};

/// Whether the shader's invocations or its data make the variable take any value.
constexpr bool isFree(Spread spread) {
    return spread == Spread::Counting || spread == Spread::Data;
}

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
    /// Whether it adds an unscaled offset to its base, as `base + skip` does. That offset may cancel a constant.
    bool hasLooseOffset() const;
    /// All terms as one over a new variable, with their common alignment as its step. There must be a term.
    Term summary(ValueId variable) const;
};

LinearForm operator+(LinearForm a, const LinearForm& b);
LinearForm operator*(LinearForm form, std::uint64_t factor);

// Operations that are not linear. What they cannot express becomes a term over `result`.
/// Keeps the `count` least aligned terms, and only the common alignment of the others.
LinearForm shortened(LinearForm form, std::size_t count, ValueId result);
LinearForm productOf(const LinearForm& a, const LinearForm& b, ValueId result);
LinearForm quotientOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result);
LinearForm remainderOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result);
LinearForm masked(const LinearForm& form, std::uint64_t mask, ValueId result);
/// One or the other, by the path taken.
LinearForm eitherOf(const LinearForm& a, const LinearForm& b, ValueId result);
/// `increment`, added any number of times.
LinearForm repeated(const LinearForm& increment, ValueId result);

} // namespace glslayout
