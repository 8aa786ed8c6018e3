#include "analysis/addresses/linear_form.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>

namespace glslayout {
namespace {

LinearForm single(ValueId variable, Spread spread, std::uint64_t step = 1) {
    return LinearForm{0, {{variable, spread}}} * step;
}

bool isUnscaled(const Term& term) {
    return magnitudeOf(term.step) == 1;
}

/// The spread of a new value that is computed from this one's high bits.
Spread spreadAfterDivision(const LinearForm& form) {
    if (form.has(Spread::Doubtful) || form.has(Spread::Branching) || form.has(Spread::Base))
        return Spread::Doubtful;
    return form.has(Spread::Counting) || form.has(Spread::Data) ? Spread::Data : Spread::Unspecified;
}

/// Rounds down to a multiple of `unit`, a power of two.
LinearForm roundedDown(const LinearForm& form, std::uint64_t unit, ValueId result) {
    LinearForm coarse{form.constant & (0 - unit)};
    LinearForm fine;
    for (const Term& term : form.terms)
        (alignmentOf(term.step) < unit ? fine : coarse).terms.push_back(term);
    if (fine.terms.empty())
        return coarse;
    // `id & ~3` may only clear a tag from what is a multiple of more. `(size + 3) & ~3` rounds up what is not.
    const bool roundsUp = form.constant % 2 == 1 && static_cast<std::int64_t>(form.constant - unit) >= -1;
    for (const Term& term : fine.terms) {
        const bool isOpen =
            term.spread == Spread::Base || (term.spread == Spread::Data && isUnscaled(term) && !roundsUp);
        const Spread spread = isOpen                             ? Spread::Unspecified
                              : term.spread == Spread::Branching ? Spread::Doubtful
                                                                 : term.spread;
        if (std::ranges::find(coarse.terms, Term{result, spread, unit}) == coarse.terms.end())
            coarse.terms.push_back({result, spread, unit});
    }
    return coarse;
}

/// The remainder by `modulus`, a power of two.
LinearForm lowBits(LinearForm form, std::uint64_t modulus, ValueId result) {
    std::erase_if(form.terms, [&](const Term& term) { return alignmentOf(term.step) >= modulus; });
    form.constant &= modulus - 1;
    if (!form.terms.empty())
        form.terms = {form.summary(result)};
    return form;
}

} // namespace

bool LinearForm::has(Spread spread) const {
    return std::ranges::find(terms, spread, &Term::spread) != terms.end();
}

std::uint64_t LinearForm::termAlignment() const {
    std::uint64_t bits = 0;
    for (const Term& term : terms)
        bits |= term.step;
    return alignmentOf(bits);
}

std::uint64_t LinearForm::alignment() const {
    return std::min(alignmentOf(constant), termAlignment());
}

bool LinearForm::hasLooseOffset() const {
    int loose = has(Spread::Base) ? 1 : 0;
    for (const Term& term : terms) {
        if (isUnscaled(term) && term.spread == Spread::Unspecified)
            return true;
        loose += isUnscaled(term) && term.spread == Spread::Data ? 1 : 0;
    }
    return loose > 1;
}

Term LinearForm::summary(ValueId variable) const {
    const std::uint64_t finest = termAlignment();
    if (has(Spread::Doubtful) || has(Spread::Branching))
        return {variable, Spread::Doubtful, finest};
    Spread spread = Spread::Unspecified;
    for (const Term& term : terms) {
        if (alignmentOf(term.step) == finest)
            spread = std::min(spread, term.spread);
    }
    // Only a single unscaled value can be taken for a base address.
    const bool isAddressLike = spread == Spread::Data && finest == 1 && (terms.size() > 1 || !isUnscaled(terms[0]));
    return {variable, isAddressLike ? Spread::Unspecified : spread, finest};
}

LinearForm operator+(LinearForm a, const LinearForm& b) {
    a.constant += b.constant;
    for (const Term& term : b.terms) {
        const auto same = std::ranges::find_if(
            a.terms, [&](const Term& other) { return other.variable == term.variable && other.spread == term.spread; });
        if (same == a.terms.end())
            a.terms.push_back(term);
        else
            same->step += term.step;
    }
    return std::move(a) * 1;
}

LinearForm operator*(LinearForm form, std::uint64_t factor) {
    form.constant *= factor;
    for (Term& term : form.terms)
        term.step *= factor;
    std::erase_if(form.terms, [](const Term& term) { return term.step == 0; });
    return form;
}

LinearForm shortened(LinearForm form, std::size_t count, ValueId result) {
    std::ranges::stable_sort(form.terms, {}, [](const Term& term) { return alignmentOf(term.step); });
    const LinearForm rest{0, {form.terms.begin() + static_cast<std::ptrdiff_t>(count), form.terms.end()}};
    form.terms.resize(count);
    form.terms.push_back(rest.summary(result));
    return form;
}

LinearForm productOf(const LinearForm& a, const LinearForm& b, ValueId result) {
    if (a.terms.empty() || b.terms.empty())
        return a.terms.empty() ? b * a.constant : a * b.constant;
    const auto spreadOf = [&](const LinearForm& factor) {
        const Spread spread = spreadAfterDivision(factor);
        return spread == Spread::Data && factor.has(Spread::Unspecified) ? Spread::Unspecified : spread;
    };
    return single(result, std::max(spreadOf(a), spreadOf(b)), a.alignment() * b.alignment());
}

LinearForm quotientOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result) {
    const auto by = static_cast<std::int64_t>(divisor.constant);
    if (!divisor.terms.empty() || by <= 0)
        return single(result, spreadAfterDivision(dividend));
    LinearForm quotient = dividend;
    const auto divide = [&](std::uint64_t& number) {
        const bool isExact = static_cast<std::int64_t>(number) % by == 0;
        number = static_cast<std::uint64_t>(static_cast<std::int64_t>(number) / by);
        return isExact;
    };
    const bool isExact = std::ranges::all_of(quotient.terms, [&](Term& term) { return divide(term.step); });
    // Whether the constant leaves a remainder is of no account, unless it is negative.
    if (isExact && (divide(quotient.constant) || static_cast<std::int64_t>(dividend.constant) > 0))
        return quotient;
    // Multiples of one number, divided by another, need not pass through every value.
    const bool isRegular = dividend.termAlignment() == 1 || std::has_single_bit(divisor.constant);
    return single(result, std::max(spreadAfterDivision(dividend), isRegular ? Spread::Data : Spread::Unspecified));
}

LinearForm remainderOf(const LinearForm& dividend, const LinearForm& divisor, ValueId result) {
    if (divisor.terms.empty() && std::has_single_bit(divisor.constant))
        return lowBits(dividend, divisor.constant, result);
    // A ring buffer's size is a multiple of what it is stepped by.
    const Spread spread = spreadAfterDivision(dividend);
    const bool countsByOne = spread == Spread::Data && dividend.termAlignment() == 1;
    return single(result, countsByOne ? Spread::Data : std::max(spread, Spread::Unspecified));
}

LinearForm masked(const LinearForm& form, std::uint64_t mask, ValueId result) {
    const std::uint64_t unit = alignmentOf(mask);
    const std::uint64_t end = mask + unit;
    if (mask == 0 || (end != 0 && !std::has_single_bit(end)))
        return single(result, Spread::Doubtful, mask == 0 ? 0 : unit);
    const LinearForm rounded = roundedDown(form, unit, result);
    // Clearing only the upper bits of an address or a 32-bit offset changes no alignment.
    return end == 0 || end > INT32_MAX ? rounded : lowBits(rounded, end, result);
}

LinearForm eitherOf(const LinearForm& a, const LinearForm& b, ValueId result) {
    const auto isIn = [](const LinearForm& form, const Term& term) {
        return std::ranges::find(form.terms, term) != form.terms.end();
    };
    LinearForm common{a.constant};
    LinearForm onlyA;
    LinearForm onlyB;
    for (const Term& term : a.terms)
        (isIn(b, term) ? common : onlyA).terms.push_back(term);
    std::ranges::copy_if(b.terms, std::back_inserter(onlyB.terms), [&](const Term& term) { return !isIn(a, term); });
    std::uint64_t difference = magnitudeOf(b.constant - a.constant);

    if (!onlyA.terms.empty() && !onlyB.terms.empty()) {
        const Term first = onlyA.summary(result);
        const Term second = onlyB.summary(result);
        if (first.step == second.step &&
            (first.spread == second.spread || (isFree(first.spread) && isFree(second.spread)))) {
            const bool counts = first.spread == Spread::Counting || second.spread == Spread::Counting;
            const bool absorbs = alignmentOf(difference) >= first.step && (counts || first.spread != Spread::Data);
            common.terms.push_back({result, std::max(first.spread, second.spread), first.step});
            return common + single(result, Spread::Branching, absorbs ? 0 : difference);
        }
    }
    // A loaded offset on one path and none on the other is still an offset that is trusted.
    const LinearForm& added = onlyA.terms.empty() ? onlyB : onlyA;
    if (difference == 0 && onlyA.terms.size() + onlyB.terms.size() == 1 && added.has(Spread::Data) &&
        isUnscaled(added.terms[0]))
        return common + single(result, Spread::Data);
    bool isPlain = true;
    for (const LinearForm* only : {&onlyA, &onlyB}) {
        isPlain &= std::ranges::count(only->terms, Spread::Branching, &Term::spread) <= 1;
        for (const Term& term : only->terms) {
            isPlain &= term.spread <= Spread::Branching && (term.spread != Spread::Data || !isUnscaled(term));
            difference = std::gcd(difference, magnitudeOf(term.step));
        }
    }
    return common + single(result, isPlain ? Spread::Branching : Spread::Doubtful, difference);
}

LinearForm repeated(const LinearForm& increment, ValueId result) {
    if (increment.terms.empty())
        return single(result, Spread::Counting, increment.constant);
    const bool isConstantFinest = alignmentOf(increment.constant) < increment.termAlignment();
    const Term summary = increment.summary(result);
    if (isConstantFinest)
        return single(result, Spread::Counting, alignmentOf(increment.constant)) +
               single(result, std::max(summary.spread, Spread::Unspecified), summary.step);
    const bool isLoose = summary.spread == Spread::Base || (summary.spread == Spread::Data && summary.step == 1);
    return single(result, isLoose ? Spread::Unspecified : summary.spread, summary.step);
}

} // namespace glslayout
